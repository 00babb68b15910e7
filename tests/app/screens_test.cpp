// Whole practice games, with a fake console in place of the terminal.
#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "app/command_line.hpp"
#include "app/commands.hpp"
#include "support/samples.hpp"
#include "support/scripted_console.hpp"
#include "tour.hpp"

namespace hilo::app {
namespace {

using test::occurrences;
using testing::HasSubstr;
using testing::Not;

std::string screen_of(std::vector<std::string> words, const std::deque<std::string>& answers) {
    words.emplace_back("--practice");
    test::ScriptedConsole console(answers);
    EXPECT_EQ(run(parse_command_line(words), console), ExitCode::Done);
    return console.screen();
}

TEST(Screens, NewBestStreakIsSaidOnlyOnPassingTheBest) {
    const std::string screen = screen_of({"play", "--numbers", "1,2,1,2,3"}, {"h", "h", "h", "h"});
    EXPECT_THAT(screen, HasSubstr("Incorrect!\nCurrent Streak reset to 0.\n"));
    EXPECT_THAT(screen, HasSubstr("Correct!\nCurrent Streak: 1\n\n"));
    EXPECT_THAT(screen, HasSubstr("Correct!\nCurrent Streak: 2\nNew best streak!\n"));
}

TEST(Screens, KeysAndWordsDrawNothingAndReturnToTheSameNumber) {
    const std::string screen = screen_of(
        {"play", "--numbers", "47,61"},
        {"S", "stats", "help", "c", "COACH", "m", "1", "menu", "1", " Higher ", "exit", "h"});
    EXPECT_THAT(screen, Not(HasSubstr("Invalid")));
    EXPECT_EQ(occurrences(screen, "Current Number: 47"), 8);
    EXPECT_EQ(occurrences(screen, "Next Number:"), 1);
    EXPECT_THAT(screen, HasSubstr("Next Number: 61"));
}

TEST(Screens, OnlyAWholeNumberInRangeUsesAnAttempt) {
    const std::string screen =
        screen_of({"guess", "--numbers", "4"},
                  {"5 5", "3.5", "1e2", test::times(30, "9"), "", "0", "11", "+5", "05", "5"});
    EXPECT_EQ(occurrences(screen, "\nInvalid guess. Enter a whole number from 1 to 10"), 7);
    EXPECT_EQ(occurrences(screen, "The number is lower than 5."), 3);
    EXPECT_THAT(screen,
                HasSubstr("You lose. The number was 4.\nCurrent Streak reset to 0.\n\nNew game"));
}

TEST(Screens, TheMenuIsNoWayOutOfAGuessingGame) {
    EXPECT_THAT(screen_of({"guess", "--numbers", "4,9"}, {"1", "2", "m", "2", "3"}),
                HasSubstr("You lose. The number was 4."));
}

TEST(Screens, DChangesTheLevelBeforeTheFirstGuessOnly) {
    const std::string screen =
        screen_of({"guess", "--max", "20", "--numbers", "7"}, {"d", "d", "D", "5", "d", "7"});
    EXPECT_THAT(screen,
                testing::ContainsRegex(
                    "custom.*1 to 20 \\(3 attempts.*tricky.*1 to 100 \\(6 attempts.*expert.*1 to "
                    "1000 \\(9 attempts.*classic.*Invalid key. The level can change only "
                    "before.*You win!"));
    EXPECT_THAT(screen_of({"guess"}, {"difficulty"}), HasSubstr("Invalid guess"));
}

TEST(Screens, LeavingSumsUpEachGamePlayed) {
    EXPECT_THAT(
        screen_of({}, {"8", "2"}),
        testing::EndsWith(
            "Thanks for playing!\n\nHigher or Lower\nWins: 0\nLosses: 0\nBest Streak: 0\n"));
    EXPECT_THAT(
        screen_of({"guess", "--numbers", "5"}, {"5"}),
        testing::EndsWith(
            "Thanks for playing!\n\nGuess the Number\nWins: 1\nLosses: 0\nBest Streak: 1\n"));
    EXPECT_EQ(occurrences(screen_of({}, {"1", "m", "2", "q"}), "Best Streak: 0"), 2);
}

TEST(Screens, TheCoachIsOffUntilAskedFor) {
    EXPECT_THAT(screen_of({"play"}, {"h"}), Not(HasSubstr("Coach:")));
    EXPECT_EQ(occurrences(screen_of({"play"}, {"c", "c"}), "Coach:"), 1);
}

TEST(Screens, TheCoachSaysTheSameWhateverTheSecretIs) {
    const auto after_guessing_3 = [](int secret) {
        return screen_of({"guess", "--coach", "--numbers", std::to_string(secret)}, {"3"});
    };
    EXPECT_THAT(after_guessing_3(4), HasSubstr("Best guesses: 5 to 9"));
    for (int secret = 5; secret <= 10; ++secret) {
        EXPECT_EQ(after_guessing_3(secret), after_guessing_3(4));
    }
}

TEST(Screens, TheCoachSaysTheSameWhateverTheNextNumberIs) {
    EXPECT_EQ(screen_of({"play", "--coach", "--numbers", "47,0"}, {}),
              screen_of({"play", "--coach", "--numbers", "47,100"}, {}));
}

TEST(Screens, PlainModeIsAllPrintableAscii) {
    const std::string screen = screen_of({"--seed", "1"}, every_screen());
    EXPECT_TRUE(std::ranges::all_of(screen, [](char c) {
        return c == '\n' || (c >= ' ' && c <= '~');
    })) << screen;
}

TEST(Screens, EveryPromptReadsWhatAnInputMethodTypes) {
    const std::string screen =
        screen_of({"--numbers", "42,1,2"}, {"２", "ｄ", "４２", "ｍ", "１", "ｈ"});
    EXPECT_THAT(screen, testing::ContainsRegex("You win!.*Correct!"));
    EXPECT_THAT(screen, Not(HasSubstr("Invalid")));
}

TEST(Screens, HelpGivesTheRulesAndTheKeys) {
    for (const Game* game : all_games()) {
        EXPECT_THAT(screen_of({game->command}, {"help"}), HasSubstr(game->rules + "\n\nKeys: "));
    }
}

TEST(Screens, TheMenuIsOneList) {
    EXPECT_THAT(screen_of({}, {}), HasSubstr(R"(
1. Play Higher or Lower
2. Play Guess the Number
3. Play Bank It
4. View Today's Table
5. View Statistics
6. View History
7. Switch Profile
8. Exit

> )"));
}

TEST(Screens, TheMenuOpensAnItemByItsNumberItsWordOrItsLetter) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> items{
        {{"3", "bank", "B"}, "Turn 1 of 20"},
        {{"4", "today", "T", "7", "profiles"}, "Practice has no profiles"},
        {{"5", "stats", "S"}, "Total Wins"},
        {{"6", "history"}, "No rounds yet"},
        {{"0", "9", "p", "h"}, "Invalid choice"}};
    for (const auto& [answers, opened] : items) {
        for (const std::string& answer : answers) {
            EXPECT_THAT(screen_of({}, {answer}), HasSubstr(opened)) << answer;
        }
    }
}

TEST(Screens, TheMenuTakesTheCommandsWords) {
    EXPECT_THAT(
        screen_of({"--seed", "42"}, {"play", "h", "m", "guess", "m", "stats", "history"}),
        testing::ContainsRegex("Next Number: 75.*New game.*Total Wins: 1.*32  higher    75"));
}

}  // namespace
}  // namespace hilo::app
