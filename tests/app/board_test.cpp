// The board as a player sees it after each answer, on a fake console.
#include <algorithm>
#include <deque>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "app/clock.hpp"
#include "app/commands.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"
#include "support/scripted_console.hpp"
#include "support/styles.hpp"
#include "text/display.hpp"
#include "tour.hpp"

namespace hilo::app {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<std::string> boards_of(const std::vector<std::string>& words,
                                   const std::deque<std::string>& answers,
                                   ui::Style style = test::window(80)) {
    test::ScriptedConsole console(answers, style);
    EXPECT_EQ(run(parse_command_line(words), console), ExitCode::Done);
    EXPECT_THAT(console.screen(), testing::StartsWith("\nThanks for playing!"));
    return console.boards();
}

void expect_all_fit(const std::vector<std::string>& boards, int columns) {
    for (const std::string& board : boards) {
        int rows = 0;  // with the prompt's, which is the empty piece after the last newline
        for (const std::string_view line : text::split(board, '\n')) {
            // The terminal itself breaks a word that is too long, such as a path.
            const bool one_word = line.find(' ') == std::string_view::npos;
            ASSERT_TRUE(one_word || ui::painted_width(line) <= columns) << board;
            rows += 1 + (ui::painted_width(line) - 1) / columns;
        }
        ASSERT_LE(rows, 24) << board;
    }
}

int row_of(const std::string& text, const std::string& board) {
    return test::occurrences(board.substr(0, board.find(text)), "\n");
}

TEST(Board, HasTheStatusTheResultTheQuestionAndTheKeys) {
    EXPECT_EQ(boards_of({"play", "--numbers", "40,87"}, {"h"}, test::window(40)).back(),
              R"(Higher or Lower                practice
streak 1  best 1  ✓

Next Number: 87

Correct!
Current Streak: 1
New best streak!


Current Number: 87
0 ─────────────○──────────────●──── 100

Will the next number be:

(H) Higher
(L) Lower
(Q) Quit


Keys: ↑=higher, ↓=lower, S=stats,
C=coach, M=menu, Q=quit, help
)");
}

/// A family's data folder at a long path, where the answer "damage" spoils the player's profile.
class FamilyBoard : public testing::Test {
protected:
    FamilyBoard() { setenv("TZ", test::zone_at_noon().c_str(), 1); }

    std::vector<std::string> boards_of(std::vector<std::string> words,
                                       const std::deque<std::string>& answers, ui::Style style) {
        remove_all(scratch / "a");
        for (int i = 0; i < 30; ++i) {
            write("profiles/" + std::to_string(i) + ".json",
                  test::profile_text(std::to_string(i) + test::times(30, "李")));
        }
        write("profiles/damaged.json", "{oops");
        write("player.json", test::profile_text(test::times(40, "W"), 1234, 567, 89));
        words.insert(words.end(), {"--data-dir", scratch / folder});

        test::ScriptedConsole console(answers, style);
        console.events["damage"] = [this] { write("player.json", "{\n\"wins\": 1,\n}"); };
        std::ignore = run(parse_command_line(words), console);
        return console.boards();
    }

    void write(const std::string& name, const std::string& contents) const {
        scratch.write(folder + name, contents);
    }

    test::ScratchFolder scratch;
    const std::string folder = "a/folder/that/is/a/long/way/down/like/some/home/folders/";
};

// From 39, because on Windows the last column is not used.
TEST_F(FamilyBoard, EveryPageFitsEveryWindowEvenWithAWarning) {
    std::deque<std::string> answers{"banana", "",  "7", "banana", "31", "2",
                                    "m",      "7", "m", "7",      "1",  "b"};
    // A daily run, its lines to share again, and its table
    answers.insert(answers.end(), 20, "l");
    answers.insert(answers.end(), {"n", "b", "banana", "m", "t", "history", "m", "damage"});
    for (const std::string& answer : every_screen()) answers.push_back(answer);
    for (int columns = 39; columns <= 110; columns += columns < 44 ? 1 : 3) {
        SCOPED_TRACE(columns);
        ui::Style style = test::window(columns);
        style.color = true;
        style.ascii = columns % 2 == 1;
        expect_all_fit(app::boards_of({"--seed", "1"}, every_screen(), style), columns);
        expect_all_fit(boards_of({}, answers, style), columns);
    }
}

TEST_F(FamilyBoard, ADailyRunThatCannotBeSavedShowsAllOfItsEnding) {
    std::deque<std::string> answers(19, "h");
    answers.insert(answers.end(), {"damage", "h"});
    const std::string ending =
        boards_of({"bank", "--coach", "--profile=player.json"}, answers, test::window(40)).back();
    expect_all_fit({ending}, 40);
    EXPECT_THAT(ending,
                testing::ContainsRegex("^Bank It.*Next Number.*Final Score.*\nhilo 2.*could not "
                                       "be saved.*player.json is damaged"));
}

TEST_F(FamilyBoard, AWarningMovesNothing) {
    const std::deque<std::string> answers{"h", "c", "banana", "damage", "h", "c", "l"};
    for (const int columns : {40, 80}) {
        const auto boards = boards_of({"play", "--seed=1", "--save", "--profile=player.json"},
                                      answers, test::window(columns));
        EXPECT_THAT(boards.back(), HasSubstr("2 rounds could not be saved"));
        for (std::size_t i = 2; i < boards.size(); ++i) {
            EXPECT_EQ(row_of("Current Number", boards[i]), row_of("Current Number", boards[1]))
                << boards[i];
        }
    }
    const auto boards =
        boards_of({"play", "--profile=player.json"}, {"h", "damage", "h"}, test::window(80));
    EXPECT_EQ(row_of("Keys:", boards[2]), row_of("Keys:", boards[1])) << boards[2];
}

TEST_F(FamilyBoard, SaysWhichKindOfRunItIsAndTheDayStreak) {
    std::deque<std::string> answers(20, "b");
    answers.insert(answers.end(), {"y", "m", "history"});
    const auto boards = boards_of({"bank", "--profile=player.json"}, answers, test::window(40));
    EXPECT_THAT(boards[19], testing::ContainsRegex("^Bank It: daily run[^\n]*\nday streak 0\n"));
    EXPECT_THAT(boards[19], Not(HasSubstr("T=today")));
    EXPECT_THAT(boards[20], HasSubstr("Keys: T=today, S=stats"));
    EXPECT_THAT(boards[21], testing::ContainsRegex("^Bank It: extra run[^\n]*\nday streak 1\n"));
    EXPECT_THAT(boards.back(), testing::ContainsRegex("\n2[0-9]{3}-[0-9]{2}-[0-9]{2} +0 "));
}

TEST_F(FamilyBoard, TheDateFollowsAChangeOfTimeZone) {
    setenv("TZ", "WEST12", 1);
    const games::Date west = today();
    setenv("TZ", "EAST-12", 1);
    EXPECT_GT(today(), west);
}

TEST(Board, IsAllAsciiWhereSymbolsCannotBeTrusted) {
    ui::Style style = test::window(40);
    style.ascii = true;
    std::deque<std::string> answers = every_screen();
    answers.insert(answers.begin(), {"2", "1", "2", "3", "4", "5", "6", "7", "8", "9", "m"});
    for (const std::string& board : boards_of({"--seed", "1"}, answers, style)) {
        EXPECT_THAT(board, testing::MatchesRegex("[ -~\n]*"));
    }
}

TEST(Board, HoldsTheLongestGuessingGame) {
    std::deque<std::string> guesses;
    for (int i = 0; i < 64; ++i) guesses.push_back(std::to_string(-999'999'999 + i * 1000));
    guesses.insert(guesses.end(), {"s", "", "m", "history"});
    const std::vector<std::string> widest{
        "guess", "--coach", "--seed=1", "--min=-1000000000", "--max=1000000000", "--attempts=64"};
    expect_all_fit(boards_of(widest, guesses, test::window(40)), 40);
}

TEST(Board, KeepsTheCurrentNumberOnOneRow) {
    std::deque<std::string> answers(18, "h");
    answers.emplace_back("banana");
    for (const int columns : {40, 80}) {
        for (const char* coach : {"--coach", "--practice"}) {
            std::set<int> rows;
            for (const std::string& board :
                 boards_of({"play", "--seed=1", coach}, answers, test::window(columns))) {
                rows.insert(row_of("Current Number", board));
            }
            EXPECT_EQ(rows.size(), 1U) << columns << coach;
        }
    }
}

TEST(Board, ShowsTheGreetingAndAWarningUntilTheNextAnswer) {
    const auto boards = boards_of({"play", "--seed=1"}, {"banana", "h"});
    EXPECT_THAT(boards[0], HasSubstr("Welcome!"));
    EXPECT_THAT(boards[1], testing::AllOf(HasSubstr("Invalid"), Not(HasSubstr("Welcome!"))));
    EXPECT_THAT(boards[2], Not(HasSubstr("Invalid")));
}

TEST(Board, KeepsAGuessingGamesHintsUntilTheAnswerAfterItsEnd) {
    const auto boards = boards_of({"guess", "--numbers", "4,9"}, {"10", "3", "5", "1"});
    EXPECT_THAT(boards[3], HasSubstr("You lose. The number was 4."));
    EXPECT_THAT(boards[3], HasSubstr(R"(
1 2 3 4 5 6 7 8 9 10
× × ×   × × × × × ××
1. lower than 10    2. higher than 3    3. lower than 5

New game: classic
)"));
    EXPECT_THAT(boards[4], HasSubstr("10\n×\n1. higher than 1\n"));
}

TEST(Board, AFinishedGuessingGameIsGoneAfterAVisitToTheMenu) {
    EXPECT_THAT(
        boards_of({"guess", "--numbers", "4"}, {"10", "3", "5", "m", "2"}).back(),
        testing::AllOf(HasSubstr("New game"), Not(HasSubstr("lower than")), Not(HasSubstr("×"))));
}

TEST(Board, StatisticsAreAPageThatEnterOrTheNextAnswerLeaves) {
    const auto boards = boards_of({"play", "--numbers", "47,61"}, {"s", "", "s", "h"});
    ASSERT_EQ(boards.size(), 5U);
    EXPECT_THAT(boards[1], HasSubstr("Total Wins:"));
    EXPECT_THAT(boards[2],
                testing::AllOf(HasSubstr("Current Number: 47"), Not(HasSubstr("Invalid"))));
    EXPECT_THAT(boards[4], HasSubstr("Next Number: 61"));
}

}  // namespace
}  // namespace hilo::app
