// The board as a player sees it after each answer, on a fake console.
#include <algorithm>
#include <deque>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "app/commands.hpp"
#include "support/samples.hpp"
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
        ASSERT_LT(test::occurrences(board, "\n"), 24) << board;  // the prompt takes a row too
        for (const std::string_view line : text::split(board, '\n')) {
            ASSERT_LE(ui::painted_width(line), columns) << board;
        }
    }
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

TEST(Board, EveryPageFitsEveryWindow) {
    for (int columns = 40; columns <= 120; ++columns) {
        ui::Style style = test::window(columns);
        style.color = true;
        expect_all_fit(boards_of({"--seed", "1"}, every_screen(), style), columns);
    }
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
                rows.insert(test::occurrences(board.substr(0, board.find("Current Number")), "\n"));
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
