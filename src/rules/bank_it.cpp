#include <algorithm>
#include <stdexcept>

#include <hilo/bank_it.hpp>

#include "within.hpp"

namespace hilo {
namespace {

struct CoachesRun {
    int score;
    std::vector<BankTurn> turns;
};

CoachesRun play_as(const BankItCoach& coach, const std::vector<int>& numbers) {
    if (numbers.size() != BankItGame::turns + 1) {
        throw std::invalid_argument("a run has 21 numbers");
    }
    ScriptedGenerator same_numbers(numbers);
    BankItGame game(same_numbers);
    while (!game.is_over()) game.play(coach.best_move(game.position()));
    return {game.score(), game.played()};
}

}  // namespace

BankTurn BankItGame::play(BankMove move) {
    if (is_over()) throw std::logic_error("the run is over");
    const BankPosition before = position();
    const CallOutcome outcome = numbers_.play(move == BankMove::Lower ? Call::Lower : Call::Higher);
    const auto result = move == BankMove::Bank ? std::nullopt : std::optional(outcome.result);
    played_.push_back({before, move, outcome.next, result});

    if (move == BankMove::Bank) score_ += before.pot();
    row_ = result == Result::Win ? row_ + 1 : 0;
    if (is_over()) {
        score_ += position().pot();
        row_ = 0;
    }
    return played_.back();
}

BankPosition BankItGame::position() const {
    return {turns - static_cast<int>(played_.size()), row_, numbers_.current()};
}

std::vector<int> BankItGame::numbers() const {
    std::vector<int> drawn;
    drawn.reserve(played_.size() + 1);
    for (const BankTurn& turn : played_) drawn.push_back(turn.before.current);
    drawn.push_back(numbers_.current());
    return drawn;
}

BankItCoach::BankItCoach(Range range, int turns) : range_(range) {
    if (range.size() < 2) throw std::invalid_argument("a run needs at least two numbers");
    for (int left = 0; left < turns; ++left) {
        std::vector<Sums> by_row;
        for (int row = 0; row <= turns - left; ++row) {
            Sums& sums = by_row.emplace_back(1, 0.0);
            for (int current = range.min(); current <= range.max(); ++current) {
                const BankPosition position{left, row, current};
                sums.push_back(
                    sums.back() +
                    (left == 0 ? position.pot() : expected_points(position, best_move(position))));
            }
        }
        sums_.push_back(std::move(by_row));
    }
}

double BankItCoach::expected_points(BankPosition position, BankMove move) const {
    const std::vector<Sums>& next_turn =
        sums_.at(static_cast<std::size_t>(position.turns_left) - 1);
    const Sums& row_ended = next_turn.front();
    const Sums& row_longer =
        next_turn.at(static_cast<std::size_t>(within(Range(0, Range::limit), position.row)) + 1);
    const Sums& if_lower = move == BankMove::Lower ? row_longer : row_ended;
    const Sums& if_higher = move == BankMove::Higher ? row_longer : row_ended;

    const auto below = static_cast<std::size_t>(within(range_, position.current) - range_.min());
    const double all_next_numbers = if_lower[below] + if_higher.back() - if_higher[below + 1];
    return (move == BankMove::Bank ? position.pot() : 0) + all_next_numbers / (range_.size() - 1);
}

BankMove BankItCoach::best_move(BankPosition position) const {
    const bool more_above = range_.max() - position.current >= position.current - range_.min();
    const BankMove call = more_above ? BankMove::Higher : BankMove::Lower;
    // The margin keeps rounding from settling a tie, so par is the same on every machine.
    const double gain = expected_points(position, BankMove::Bank) - expected_points(position, call);
    return gain > 1e-9 ? BankMove::Bank : call;
}

double BankItCoach::cost(BankPosition position, BankMove move) const {
    const double loss =
        expected_points(position, best_move(position)) - expected_points(position, move);
    return loss > 1e-9 ? loss : 0;
}

int BankItCoach::par(const std::vector<int>& numbers) const {
    return play_as(*this, numbers).score;
}

std::vector<BankTurn> BankItCoach::turns_on(const std::vector<int>& numbers) const {
    return play_as(*this, numbers).turns;
}

BankReview BankItCoach::review(const BankItGame& game) const {
    BankReview review{game.score(), par(game.numbers()), 0, 0, std::nullopt};
    double highest_cost = 0;
    for (std::size_t index = 0; const BankTurn& turn : game.played()) {
        const double given_away = cost(turn.before, turn.move);
        review.given_away += given_away;
        if (given_away == 0) ++review.best_moves;
        if (given_away > highest_cost) {
            highest_cost = given_away;
            review.costliest = index;
        }
        ++index;
    }
    return review;
}

}  // namespace hilo
