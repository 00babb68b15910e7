// Start reading here. With a stub for its generator, a game of chance has a known secret.
#include <stdexcept>

#include <gmock/gmock.h>

#include <hilo/guessing_number_game.hpp>

#include "doubles.hpp"

namespace hilo {
namespace {

TEST(GuessingNumberGame, PlayerWinsOnTheFirstGuess) {
    StubGenerator always_five(5);
    GuessingNumberGame game(always_five);

    EXPECT_EQ(to_string(game.guess_number(5)), "You win!");
    EXPECT_TRUE(game.is_over());
}

TEST(GuessingNumberGame, PlayerWinsOnTheThirdGuess) {
    StubGenerator always_five(5);
    GuessingNumberGame game(always_five);

    EXPECT_EQ(to_string(game.guess_number(10)), "The number is lower than 10.");
    EXPECT_EQ(to_string(game.guess_number(3)), "The number is higher than 3.");
    EXPECT_EQ(to_string(game.guess_number(5)), "You win!");
}

TEST(GuessingNumberGame, PlayerLosesAfterThreeWrongGuesses) {
    StubGenerator always_four(4);
    GuessingNumberGame game(always_four);

    EXPECT_EQ(to_string(game.guess_number(10)), "The number is lower than 10.");
    EXPECT_EQ(to_string(game.guess_number(3)), "The number is higher than 3.");
    EXPECT_EQ(to_string(game.guess_number(5)),
              "The number is lower than 5.\nYou lose. The number was 4.");
}

// A stub cannot show this: a game that drew before every guess would pass all three tests above.
TEST(GuessingNumberGame, DrawsOnceAGame) {
    MockGenerator generator;
    EXPECT_CALL(generator, draw(Range(1, 10))).Times(1).WillOnce(testing::Return(5));

    GuessingNumberGame game(generator);
    for (const int guess : {10, 3, 5}) game.guess_number(guess);
}

TEST(GuessingNumberGame, ARightFourthGuessDoesNotWin) {
    StubGenerator always_four(4);
    GuessingNumberGame game(always_four);
    for (const int guess : {10, 3, 5}) game.guess_number(guess);

    EXPECT_THROW(game.guess_number(4), std::logic_error);
    EXPECT_THAT(game.guesses(), testing::ElementsAre(10, 3, 5));
}

TEST(GuessingNumberGame, AWinEndsTheGameWithAttemptsToSpare) {
    StubGenerator always_five(5);
    GuessingNumberGame game(always_five);

    EXPECT_EQ(game.guess_number(5), (GuessOutcome{5, Hint::Correct, {{Result::Win, 5}}}));
    EXPECT_THROW(game.guess_number(5), std::logic_error);
}

TEST(GuessingNumberGame, AGuessOutOfRangeCostsNothing) {
    StubGenerator always_five(5);
    GuessingNumberGame game(always_five);

    EXPECT_THROW(game.guess_number(0), std::out_of_range);
    EXPECT_THROW(game.guess_number(11), std::out_of_range);
    EXPECT_EQ(game.attempts_left(), 3);
}

TEST(GuessingNumberGame, AGuessAlreadyRuledOutCostsAnAttemptAndTellsNothing) {
    StubGenerator always_five(5);
    GuessingNumberGame game(always_five);

    game.guess_number(8);
    EXPECT_EQ(game.remaining(), (Challenge{Range(1, 7), Attempts(2)}));
    game.guess_number(9);
    EXPECT_EQ(game.remaining(), (Challenge{Range(1, 7), Attempts(1)}));
}

TEST(GuessingNumberGame, AStubThatBreaksItsContractIsCaught) {
    StubGenerator always_eleven(11);
    EXPECT_THROW(GuessingNumberGame{always_eleven}, std::out_of_range);
}

TEST(Challenge, CannotBeInvalid) {
    EXPECT_THROW(Range(2, 1), std::invalid_argument);
    EXPECT_THROW(Range(-Range::limit - 1, 0), std::invalid_argument);
    EXPECT_THROW(Range(0, Range::limit + 1), std::invalid_argument);
    EXPECT_THROW(Attempts(0), std::invalid_argument);
    EXPECT_THROW(Attempts(65), std::invalid_argument);
    EXPECT_EQ(Range(-Range::limit, Range::limit).size(), 2'000'000'001);
}

}  // namespace
}  // namespace hilo
