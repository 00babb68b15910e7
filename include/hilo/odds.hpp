// The coach's arithmetic. Nothing here is given a game, so nothing here can see a secret.
#pragma once

#include <compare>
#include <cstdint>

#include <hilo/challenge.hpp>
#include <hilo/higher_or_lower_game.hpp>
#include <hilo/range.hpp>

namespace hilo {

/// An exact probability: `wins` of `out_of` equally likely cases. 1 in 2 equals 50 in 100.
struct Chance {
    int wins;
    int out_of;

    friend constexpr std::weak_ordering operator<=>(Chance a, Chance b) {
        return std::int64_t{a.wins} * b.out_of <=> std::int64_t{b.wins} * a.out_of;
    }
    friend constexpr bool operator==(Chance a, Chance b) { return std::is_eq(a <=> b); }
};

/// The chance that a call wins, always out of 100. Like the two functions that follow, it throws
/// `std::out_of_range` for a number that Higher or Lower does not have.
[[nodiscard]] Chance chance_of_call(int current, Call call);

/// Whether a call wins at least half the time. At 50 both do.
[[nodiscard]] bool is_good_call(int current, Call call);

[[nodiscard]] Call best_call(int current);

/// The share of all Higher or Lower rounds that `best_call` wins.
[[nodiscard]] Chance best_call_chance();

/// The chance of finding the secret with best play.
[[nodiscard]] Chance best_chance(Challenge challenge);

/// The chance of finding the secret by making this guess, and playing best from then on.
[[nodiscard]] Chance chance_of_guess(Challenge challenge, int guess);

/// The numbers still possible whose guess keeps `best_chance`.
[[nodiscard]] Range best_guesses(Challenge challenge);

}  // namespace hilo
