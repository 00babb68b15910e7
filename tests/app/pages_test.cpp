// The reports as the board cuts them into pages, for every mix of games played.
#include <gmock/gmock.h>

#include "app/commands.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"
#include "support/scripted_console.hpp"
#include "support/styles.hpp"
#include "text/display.hpp"

namespace hilo::app {
namespace {

using test::occurrences;
using testing::HasSubstr;

struct Played {
    int calls;
    /// How many of the three levels. Each is won once with every number of attempts.
    int levels;
    int runs;
};

class ReportPages : public testing::Test {
protected:
    ReportPages() { setenv("TZ", test::zone_at_noon().c_str(), 1); }

    std::vector<std::string> play(std::vector<std::string> words,
                                  const std::deque<std::string>& answers, ui::Style style = {}) {
        words.insert(words.end(), {"--data-dir", folder.path()});
        test::ScriptedConsole console(answers, style);
        EXPECT_EQ(run(parse_command_line(words), console), ExitCode::Done) << console.screen();
        return console.boards();
    }

    void given(Played played) {
        remove_all(folder / "player.history");
        folder.write("player.json", test::profile_text("Ada"));
        for (int i = 0; i < played.calls; ++i) play({"play"}, {"h"});
        for (const Level& level : levels) {
            if (played.levels-- <= 0) break;
            std::deque<std::string> guesses{"1"};
            for (int i = 0; i < level.challenge.attempts.count(); ++i) {
                play({"guess", "--save", "--numbers=1", "--level", std::string(level.name)},
                     guesses);
                guesses.emplace_front("2");
            }
        }
        for (int i = 0; i < played.runs; ++i) play({"bank"}, std::deque<std::string>(20, "h"));
    }

    std::vector<std::string> pages_of(const std::string& key, ui::Style style,
                                      const std::vector<std::string>& words = {}) {
        std::vector<std::string> pages = play(words, {key, "", "", "", ""}, style);
        std::erase_if(pages,
                      [](const auto& page) { return occurrences(page, "Press Enter") == 0; });
        EXPECT_THAT(pages.back(), HasSubstr("go back"));
        for (const std::string& page : pages) {
            EXPECT_LT(occurrences(page, "\n"), style.rows) << page;
            EXPECT_TRUE(occurrences(page, "\n") > 3) << "a line alone:\n" << page;
            for (const std::string_view line : text::split(page, '\n')) {
                if (line.starts_with('/')) continue;  // a path, which the terminal itself breaks
                EXPECT_LE(ui::painted_width(line), style.columns) << page;
            }
        }
        return pages;
    }

    /// Whether one page has the last line of each panel that it begins.
    static void expect_whole_panels(const std::string& page) {
        const auto count = [&](const char* text) { return occurrences(page, text); };
        const int unplayed = count("not played yet");
        const int titles = count("Higher or Lower") + count("Guess the Number") + count("Bank It");
        EXPECT_EQ(titles - unplayed, count("Best Streak:")) << page;
        EXPECT_EQ(count("Skill:"), count("Latest:")) << page;
        EXPECT_EQ(count("Best Score:"), count("Day Streak:")) << page;
        EXPECT_EQ(count("Wins by attempts used, classic"), count("3 │") - count("6 │")) << page;
        EXPECT_EQ(count("Wins by attempts used, expert"), count("9 │")) << page;
    }

    test::ScratchFolder folder;
};

TEST_F(ReportPages, HaveFiguresOnEveryPageAndCutNoPanelOrTable) {
    std::vector<Played> mixes;
    for (const int calls : {0, 2, 21}) {
        for (const int levels : {0, 1, 3}) {
            for (const int runs : {0, 2}) mixes.push_back({calls, levels, runs});
        }
    }
    for (const Played played : mixes) {
        given(played);
        for (const ui::Style style : {test::window(80), test::window(40), test::window(60, 30),
                                      test::window(80, 25), test::window(120, 50)}) {
            const auto statistics = pages_of("stats", style);
            EXPECT_THAT(statistics.front(), HasSubstr("Total Wins:"));
            for (const std::string& page : statistics) expect_whole_panels(page);
            for (const std::string& page : pages_of("history", style)) {
                EXPECT_THAT(page, testing::ContainsRegex("^(History for Ada\n(Latest[^\n]*\n)?)?"
                                                         "([^\n]*\n[^\n]*Result|No rounds yet)"));
            }
            EXPECT_EQ(pages_of("t", style).size(), 1U);
        }
    }
}

TEST_F(ReportPages, AWarningSharesTheFirstPageWithFigures) {
    given({.calls = 21, .levels = 3, .runs = 2});
    const char* history = "player.history/bank.jsonl";
    folder.write(history, "junk\n" + folder.read(history));
    for (const int columns : {40, 80}) {
        EXPECT_THAT(pages_of("stats", test::window(columns)).front(),
                    testing::ContainsRegex("Skipped.*Latest:"));
        EXPECT_THAT(pages_of("history", test::window(columns)).front(),
                    testing::ContainsRegex("Skipped.*Result"));
    }
}

TEST_F(ReportPages, TheStatisticsOfAllThreeGamesAreOnePageAt80By24) {
    given({.calls = 21, .levels = 3, .runs = 2});
    play({"profiles", "rename", "Ada", test::times(40, "李")}, {});
    EXPECT_THAT(pages_of("stats", test::window(80)),
                testing::ElementsAre(HasSubstr("Bank It (win: par, or 20 best moves)")));
}

TEST_F(ReportPages, TheStatisticsOpenOnTheGameInPlay) {
    given({.calls = 21, .levels = 3, .runs = 2});
    for (const Game* game : all_games()) {
        for (const int columns : {40, 80}) {
            const auto pages = pages_of("s", test::window(columns), {game->command});
            EXPECT_THAT(pages.front(), HasSubstr(game->title));
            for (const std::string& page : pages) expect_whole_panels(page);
        }
    }
    EXPECT_THAT(pages_of("stats", test::window(40)).front(), HasSubstr("Higher or Lower"));
}

TEST_F(ReportPages, ThePickerFitsWithAWarningAndCountsThoseLeftOut) {
    given({.calls = 0, .levels = 0, .runs = 0});
    folder.write("profiles/zed.json", "{oops");
    for (int pupil = 10; pupil < 44; ++pupil) {
        play({"profiles", "create", std::to_string(pupil) + test::times(30, "李")}, {});
    }
    for (const int columns : {40, 80}) {
        const std::string page = play({}, {"Ada", "7", "banana"}, test::window(columns)).back();
        EXPECT_THAT(page, testing::ContainsRegex(
                              "Invalid.*name.\n.*\n25 names are out of view.\n.*the menu"));
        EXPECT_EQ(occurrences(page, "to play"), 36 - 25);
        EXPECT_LT(occurrences(page, "\n"), 24) << page;
    }
}

TEST_F(ReportPages, TheHistoryNamesItsCommandOnlyIfThatHasRounds) {
    given({.calls = 0, .levels = 0, .runs = 0});
    EXPECT_EQ(pages_of("history", test::window(80)).back(),
              "History for Ada\nNo rounds yet.\n\nPress Enter to go back.\n");
    given({.calls = 1, .levels = 0, .runs = 0});
    EXPECT_THAT(pages_of("history", test::window(80)).back(), HasSubstr("\nhilo history --all\n"));
    EXPECT_THAT(play({"play", "--practice"}, {"h", "m", "history"}, test::window(80)).back(),
                testing::AllOf(HasSubstr("Result"), testing::Not(HasSubstr("--all"))));
}

TEST_F(ReportPages, TheHistorysCommandNamesAnyProfileButTheDefault) {
    for (const auto& [nickname, argument] : std::map<std::string, std::string>{
             {"Zoë", "Zoë"}, {"Mary Ann", "\"Mary Ann\""}, {"$(date)", "NAME"}}) {
        play({"profiles", "create", nickname}, {});
        play({"play", "--profile", nickname}, {"h"});
        EXPECT_THAT(pages_of("history", test::window(40), {"--profile", nickname}).back(),
                    HasSubstr("\nhilo history --all --profile " + argument + '\n'));
    }
}

}  // namespace
}  // namespace hilo::app
