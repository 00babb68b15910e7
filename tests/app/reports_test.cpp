#include "app/reports.hpp"

#include <string>

#include <gmock/gmock.h>

#include "support/samples.hpp"
#include "support/styles.hpp"

namespace hilo::app {
namespace {

using test::window;

const Game& guessing = games::guess::game();

TEST(StatsView, PutsTheGamesSideBySide) {
    store::Scorebook book(all_formats());
    book.add(main_game().format,
             games::higher_lower::fields_of({47, Call::Higher, 61, Result::Win}), Result::Win);
    book.add(guessing.format, games::guess::fields_of({classic.challenge, 4, {5, 4}}), Result::Win);

    EXPECT_EQ(stats_view(window(80), full_report(book)), R"(Statistics

Higher or Lower                          Guess the Number
Total Wins:     1                        Total Wins:     1
Total Losses:   0                        Total Losses:   0
Win Percentage: 100.0%                   Win Percentage: 100.0%
Current Streak: 1                        Current Streak: 1
Best Streak:    1                        Best Streak:    1
Skill: 100.0% good calls (1 of 1)        classic: 100.0% won, best play 70.0%
Luck: +0.47 wins (0.53 expected)         Wins by attempts used, classic
Latest: ✓                                1 │ 0
                                         2 │■■■■■■■■■■■■■■■■■■■■■■ 1
Bank It: not played yet
)");
}

TEST(StatsView, GivesAnUnplayedGameOneLine) {
    const std::string view =
        stats_view(test::in_words, full_report(store::Scorebook(all_formats())));
    EXPECT_EQ(test::occurrences(view, "Win Percentage: none yet\n"), 1);
    EXPECT_THAT(view, testing::HasSubstr("\nGuess the Number: not played yet\n"));
    EXPECT_THAT(view, testing::Not(testing::HasSubstr("Skill")));
}

TEST(LeaderboardView, AlignsByDisplayWidthAndFitsTheWindow) {
    const store::Leaderboard board{
        {{"", "Zoë 李", {120, 7, 0, 11}}, {"", "\x1b[2J" + test::times(20, "🎲"), {}}}, {}};
    EXPECT_EQ(leaderboard_view(window(40), board), R"(Leaderboard: Higher or Lower
#  Nickname           Best  Wins  Losses
1  Zoë 李               11   120       7
2  ?[2J🎲🎲🎲🎲🎲🎲…     0     0       0
)");
}

TEST(Tables, KeepTheFiguresAfterARightToLeftNicknameInOrderExceptInPlainMode) {
    for (const std::string name : {"שרה", "سارة 2"}) {
        const store::Leaderboard board{{{"", name, {120, 7, 0, 11}}}, {}};
        EXPECT_THAT(leaderboard_view(window(40), board), testing::HasSubstr(name + "\u200E "));
        EXPECT_THAT(leaderboard_view(test::in_words, board), testing::HasSubstr(name + "  "));

        DayTable table{{}};
        table.last_week[table.date - std::chrono::days(1)].push_back(
            {name, {31, 0, "", {}, "", "", {}}});
        EXPECT_THAT(day_view(window(40), table), testing::EndsWith(name + "\u200E 31\n"));
    }
}

TEST(HistoryTables, ShowEveryRowOfALongHistoryUnderOneHeading) {
    store::Scorebook book(all_formats());
    for (int i = 0; i < 1200; ++i) {
        book.add(guessing.format, games::guess::fields_of({classic.challenge, 4, {10, 3, 5}}),
                 Result::Loss);
    }
    std::string table;
    const auto print = [&](std::string_view piece) { table += piece; };
    EXPECT_EQ(history_tables(window(40), book, {&guessing}, std::nullopt, print).skipped_lines, 0);
    EXPECT_EQ(table, "History\n\nGuess the Number\nRange    Secret  Result  Guesses\n" +
                         test::times(1200, "1 to 10       4  loss    10 3 5\n"));
}

}  // namespace
}  // namespace hilo::app
