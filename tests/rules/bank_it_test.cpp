#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <hilo/bank_it.hpp>
#include <hilo/printing.hpp>

namespace hilo {
namespace {

using enum BankMove;

std::string moves_of_the_coach(const BankItCoach& coach, RandomNumberGenerator& generator) {
    std::string letters;
    for (BankItGame game(generator); !game.is_over();) {
        letters += "HLB"[static_cast<int>(game.play(coach.best_move(game.position())).move)];
    }
    return letters;
}

std::vector<int> numbers_of_a_run(std::uint64_t seed, BankMove move = Bank) {
    SeededGenerator generator(seed);
    BankItGame game(generator);
    while (!game.is_over()) game.play(move);
    return game.numbers();
}

TEST(BankItGame, RightCallsGrowThePotUntilItIsBankedOrLost) {
    ScriptedGenerator numbers({10, 20, 20, 30, 5, 60, 70, 80});
    BankItGame game(numbers);
    std::vector<int> pots;
    for (const BankMove move : {Higher, Higher, Lower, Bank, Higher, Lower}) {
        game.play(move);
        pots.push_back(game.position().pot());
    }
    EXPECT_THAT(pots, testing::ElementsAre(1, 3, 6, 0, 1, 0));
    EXPECT_EQ(game.score(), 6);
    EXPECT_EQ(game.position(), (BankPosition{14, 0, 80}));
    EXPECT_EQ(game.played()[3], (BankTurn{{17, 3, 5}, Bank, 60, std::nullopt}));
}

TEST(BankItGame, TheLastTurnBanksThePotAndEndsTheRun) {
    std::vector<int> rising(21);
    std::ranges::generate(rising, [n = 0]() mutable { return n++; });
    ScriptedGenerator numbers(rising);
    BankItGame game(numbers);
    for (int turn = 0; turn < 20; ++turn) game.play(Higher);

    EXPECT_THROW(game.play(Bank), std::logic_error);
    EXPECT_EQ(game.score(), 210);
    EXPECT_EQ(game.numbers(), rising);
}

TEST(BankItGame, TheNumbersNeverDependOnTheMoves) {
    EXPECT_EQ(numbers_of_a_run(7, Higher), numbers_of_a_run(7, Bank));
    EXPECT_EQ(numbers_of_a_run(7, Lower), numbers_of_a_run(7, Bank));
}

/// Tries every move on every next number, to the end of the run.
double searched_points(Range range, BankPosition position, BankMove move) {
    double sum = 0;
    for (int next = range.min(); next <= range.max(); ++next) {
        if (next == position.current) continue;
        const bool right = move == (next > position.current ? Higher : Lower);
        const BankPosition after{position.turns_left - 1, right ? position.row + 1 : 0, next};
        sum += after.turns_left == 0 ? after.pot()
                                     : std::max({searched_points(range, after, Higher),
                                                 searched_points(range, after, Lower),
                                                 searched_points(range, after, Bank)});
    }
    return (move == Bank ? position.pot() : 0) + sum / (range.size() - 1);
}

TEST(BankItCoach, AgreesWithASearchOfTinyGames) {
    for (const Range range : {Range(0, 1), Range(1, 4), Range(-2, 2)}) {
        const BankItCoach coach(range, 7);
        for (int i = 0; i < 4 * 4 * range.size(); ++i) {
            const BankPosition position{1 + i % 4, i / 4 % 4, range.min() + i / 16};
            const double best = searched_points(range, position, coach.best_move(position));
            for (const BankMove move : {Higher, Lower, Bank}) {
                const double searched = searched_points(range, position, move);
                ASSERT_NEAR(coach.expected_points(position, move), searched, 1e-9);
                ASSERT_NEAR(coach.cost(position, move), best - searched, 1e-9);
            }
        }
    }
}

TEST(BankItCoach, AveragesTheKnownScore) {
    const BankItCoach coach;
    double sum = 0;
    for (int first = 0; first <= 100; ++first) {
        sum += coach.expected_points({20, 0, first}, coach.best_move({20, 0, first}));
    }
    EXPECT_NEAR(sum / 101, 22.545, 0.0005);
}

TEST(BankItCoach, BanksALargerPotOnMoreNumbers) {
    const BankItCoach coach;
    for (int number = 0; number <= 100; ++number) {
        const BankMove call = number <= 50 ? Higher : Lower;
        const auto bank_on = [&](int min, int max) {
            return Range(min, max).contains(number) ? Bank : call;
        };
        EXPECT_EQ(coach.best_move({12, 2, number}), call);
        EXPECT_EQ(coach.best_move({12, 3, number}), bank_on(44, 56));
        EXPECT_EQ(coach.best_move({12, 4, number}), bank_on(36, 64));
        EXPECT_EQ(coach.best_move({12, 5, number}), bank_on(30, 70));
    }
}

TEST(BankItCoach, PlaysSeed42AsPublished) {
    const BankItCoach coach;
    SeededGenerator generator(42);
    EXPECT_EQ(moves_of_the_coach(coach, generator), "HLHLLLHHLHLBHLLHHLHH");
    EXPECT_EQ(coach.par(numbers_of_a_run(42)), 11);
}

TEST(BankItCoach, ReviewsARunMoveByMove) {
    const BankItCoach coach;
    SeededGenerator generator(42);
    BankItGame game(generator);
    EXPECT_THROW(std::ignore = coach.review(game), std::invalid_argument);
    double given_away = 0;
    for (int turn = 0; !game.is_over(); ++turn) {
        // Seed 42 has 42 on the third turn and 99 on the sixth, where a wrong call costs more.
        const BankMove mistake = turn == 2 ? Lower : Higher;
        const BankMove move = turn == 2 || turn == 5 ? mistake : coach.best_move(game.position());
        given_away += coach.cost(game.position(), move);
        game.play(move);
    }
    EXPECT_EQ(coach.review(game), (BankReview{game.score(), 11, 18, given_away, 5}));
}

TEST(BankReview, ParOrPerfectPlayWins) {
    EXPECT_EQ((BankReview{10, 10, 3, 9, 0}).result(), Result::Win);
    EXPECT_EQ((BankReview{6, 16, 20, 0, {}}).result(), Result::Win);
    EXPECT_EQ((BankReview{9, 10, 19, 0.1, 0}).result(), Result::Loss);
}

TEST(BankItCoach, RefusesAPositionThatNoRunHas) {
    const BankItCoach coach;
    for (const BankPosition position :
         {BankPosition{0, 0, 5}, {21, 0, 5}, {20, 1, 5}, {5, -1, 5}, {5, 0, 101}}) {
        EXPECT_THROW(std::ignore = coach.best_move(position), std::out_of_range);
    }
}

}  // namespace
}  // namespace hilo
