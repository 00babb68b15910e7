#include <set>
#include <stdexcept>

#include <gmock/gmock.h>

#include <hilo/higher_or_lower_game.hpp>

#include "doubles.hpp"

namespace hilo {
namespace {

TEST(HigherOrLowerGame, JudgesEachCallAndMovesOnToTheNextNumber) {
    ScriptedGenerator numbers({47, 61, 12, 5, 90});
    HigherOrLowerGame game(numbers);

    EXPECT_EQ(game.play(Call::Higher), (CallOutcome{47, Call::Higher, 61, Result::Win}));
    EXPECT_EQ(game.play(Call::Lower), (CallOutcome{61, Call::Lower, 12, Result::Win}));
    EXPECT_EQ(game.play(Call::Higher), (CallOutcome{12, Call::Higher, 5, Result::Loss}));
    EXPECT_EQ(game.play(Call::Lower), (CallOutcome{5, Call::Lower, 90, Result::Loss}));
    EXPECT_EQ(game.current(), 90);
}

TEST(HigherOrLowerGame, DrawsAgainThroughSeveralRepeats) {
    ScriptedGenerator numbers({47, 47, 47, 47, 61});
    HigherOrLowerGame game(numbers);

    EXPECT_EQ(game.play(Call::Higher).next, 61);
}

TEST(HigherOrLowerGame, ResumesWithoutADraw) {
    MockGenerator generator;
    EXPECT_CALL(generator, draw).Times(0);

    EXPECT_EQ(HigherOrLowerGame(generator, 50).current(), 50);
    EXPECT_THROW(HigherOrLowerGame(generator, 101), std::out_of_range);
}

TEST(HigherOrLowerGame, EveryNumberFrom0To100Occurs) {
    SeededGenerator generator(1);
    HigherOrLowerGame game(generator);
    std::set<int> seen;
    for (int round = 0; round < 3000; ++round) seen.insert(game.play(Call::Higher).next);

    EXPECT_EQ(seen.size(), 101U);
    EXPECT_EQ(*seen.begin(), 0);
    EXPECT_EQ(*seen.rbegin(), 100);
}

}  // namespace
}  // namespace hilo
