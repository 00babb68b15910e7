#include <algorithm>

#include <hilo/odds.hpp>

#include "within.hpp"

namespace hilo {
namespace {

/// How many of `candidates` secrets can be found. Each guess finds one and splits the rest in two,
/// so k attempts reach 2^k - 1.
int findable(int candidates, int attempts) {
    const std::int64_t reach = (std::int64_t{1} << std::min(attempts, 32)) - 1;
    return static_cast<int>(std::min<std::int64_t>(candidates, reach));
}

}  // namespace

Chance chance_of_call(int current, Call call) {
    constexpr Range range = HigherOrLowerGame::range;
    const int below = within(range, current) - range.min();
    const int above = range.max() - current;
    return {call == Call::Higher ? above : below, below + above};
}

bool is_good_call(int current, Call call) {
    return chance_of_call(current, call) >= Chance{1, 2};
}

Call best_call(int current) {
    return is_good_call(current, Call::Higher) ? Call::Higher : Call::Lower;
}

Chance best_call_chance() {
    constexpr Range range = HigherOrLowerGame::range;
    Chance total{0, 0};
    for (int current = range.min(); current <= range.max(); ++current) {
        const Chance chance = chance_of_call(current, best_call(current));
        total.wins += chance.wins;
        total.out_of += chance.out_of;
    }
    return total;
}

Chance best_chance(Challenge challenge) {
    const int candidates = challenge.range.size();
    return {findable(candidates, challenge.attempts.count()), candidates};
}

Chance chance_of_guess(Challenge challenge, int guess) {
    const Range range = challenge.range;
    const int later = challenge.attempts.count() - 1;
    if (!range.contains(guess)) return {findable(range.size(), later), range.size()};
    const int below = findable(guess - range.min(), later);
    const int above = findable(range.max() - guess, later);
    return {below + 1 + above, range.size()};
}

Range best_guesses(Challenge challenge) {
    // The later attempts search `side` numbers on either side of the guess. A best guess leaves
    // both sides at least that many, or both at most that many: it lies between these two.
    const Range range = challenge.range;
    const int side = findable(range.size() - 1, challenge.attempts.count() - 1);
    const int from_below = range.min() + side;
    const int from_above = range.max() - side;
    return {std::min(from_below, from_above), std::max(from_below, from_above)};
}

}  // namespace hilo
