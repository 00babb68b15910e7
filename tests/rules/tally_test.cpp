#include <gtest/gtest.h>

#include <hilo/printing.hpp>
#include <hilo/tally.hpp>

namespace hilo {
namespace {

TEST(Tally, AWinRaisesTheBestStreakOnlyWhenItPassesIt) {
    const Tally tally{.wins = 9, .losses = 4, .streak = 1, .best_streak = 2};
    EXPECT_EQ(tally.after(Result::Win), (Tally{10, 4, 2, 2}));
    EXPECT_EQ(tally.after(Result::Win).after(Result::Win), (Tally{11, 4, 3, 3}));
}

TEST(Tally, ALossResetsTheStreakButNotTheBest) {
    EXPECT_EQ((Tally{9, 4, 2, 2}).after(Result::Loss), (Tally{9, 5, 0, 2}));
}

TEST(Tally, CountsStopAtTheLimit) {
    constexpr Tally full{Tally::limit, Tally::limit, Tally::limit, Tally::limit};
    EXPECT_EQ(full.after(Result::Win), full);
    EXPECT_EQ(full.after(Result::Loss).losses, Tally::limit);
}

}  // namespace
}  // namespace hilo
