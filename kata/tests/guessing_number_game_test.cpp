#include "guessing_number_game.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

// A dummy only fills the parameter: no test depends on its answer.
class DummyGenerator : public RandomNumberGenerator {
public:
    int draw(Range) override { return 1; }
};

TEST(GuessingNumberGame, RefusesAGuessOutOfRange) {
    DummyGenerator dummy;
    GuessingNumberGame game{dummy};

    EXPECT_THROW(game.guess_number(0), std::out_of_range);
    EXPECT_THROW(game.guess_number(11), std::out_of_range);
}
