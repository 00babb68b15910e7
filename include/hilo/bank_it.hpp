// Bank It: the draws of Higher or Lower, with a pot that grows until it is banked or lost.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <hilo/higher_or_lower_game.hpp>

namespace hilo {

enum class BankMove { Higher, Lower, Bank };

/// All that the player knows when they choose a move.
struct BankPosition {
    int turns_left;
    /// Right calls in a row. The k-th adds k to the pot.
    int row;
    int current;

    [[nodiscard]] constexpr int pot() const { return row * (row + 1) / 2; }

    bool operator==(const BankPosition&) const = default;
};

struct BankTurn {
    BankPosition before;
    BankMove move;
    int next;
    /// Nothing for `BankMove::Bank`.
    std::optional<Result> result;

    bool operator==(const BankTurn&) const = default;
};

/// One run. The generator must outlive it.
class BankItGame {
public:
    static constexpr int turns = 20;

    /// Draws the first number.
    explicit BankItGame(RandomNumberGenerator& generator) : numbers_(generator) {}

    /// Draws the next number, whatever the move. Throws `std::logic_error` once the run is over.
    BankTurn play(BankMove move);

    [[nodiscard]] BankPosition position() const;
    /// What is banked. The last turn banks the pot too.
    [[nodiscard]] int score() const { return score_; }
    [[nodiscard]] bool is_over() const { return position().turns_left == 0; }
    [[nodiscard]] const std::vector<BankTurn>& played() const { return played_; }
    /// Every number drawn so far.
    [[nodiscard]] std::vector<int> numbers() const;

private:
    HigherOrLowerGame numbers_;
    int row_ = 0;
    int score_ = 0;
    std::vector<BankTurn> played_;
};

/// The coach's view of a finished run.
struct BankReview {
    int score;
    int par;
    /// How many moves gave no expected points away.
    int best_moves;
    /// The expected points that the others gave away.
    double given_away;
    /// The index of the first turn that gave most away, if any gave some.
    std::optional<std::size_t> costliest;

    /// Par wins. So does perfect play, which on 50 may call the other way and fall short.
    [[nodiscard]] Result result() const {
        return score >= par || best_moves == BankItGame::turns ? Result::Win : Result::Loss;
    }

    bool operator==(const BankReview&) const = default;
};

/// Plays for the highest expected score. It is given a position, so it cannot see what is to come.
class BankItCoach {
public:
    /// Works every position out, backwards from the last turn. Other values make a smaller game.
    explicit BankItCoach(Range range = HigherOrLowerGame::range, int turns = BankItGame::turns);

    /// The points still to be banked, on average, after this move and best play from then on.
    /// Throws `std::out_of_range` for a position that no run has, like the next two functions.
    [[nodiscard]] double expected_points(BankPosition position, BankMove move) const;

    [[nodiscard]] BankMove best_move(BankPosition position) const;

    /// How many expected points fewer this move makes than the best.
    [[nodiscard]] double cost(BankPosition position, BankMove move) const;

    /// What the coach scores in a whole run with these numbers.
    [[nodiscard]] int par(const std::vector<int>& numbers) const;

    /// The coach's turns in that run.
    [[nodiscard]] std::vector<BankTurn> turns_on(const std::vector<int>& numbers) const;

    /// Throws `std::invalid_argument` unless the run is over.
    [[nodiscard]] BankReview review(const BankItGame& game) const;

private:
    /// Entry i is the sum of the best expected points over the range's first i numbers.
    using Sums = std::vector<double>;

    Range range_;
    /// By turns left, then by row.
    std::vector<std::vector<Sums>> sums_;
};

}  // namespace hilo
