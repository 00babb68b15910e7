#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>

#include "store/round.hpp"

namespace hilo::store {

/// What past rounds say beyond the totals. It takes them one at a time and does not grow.
struct Insights {
    static constexpr std::size_t latest_kept = 20;

    // Higher or Lower
    std::int64_t calls = 0;
    std::int64_t calls_won = 0;
    std::int64_t good_calls = 0;
    /// The sum of the calls' chances, in hundredths so that it is exact.
    std::int64_t expected_hundredths = 0;
    std::deque<Result> latest;

    // Guess the Number
    std::map<int, std::int64_t> wins_by_attempts;

    void add(const Round& round);

    [[nodiscard]] double expected_wins() const;
    /// Wins beyond those expected.
    [[nodiscard]] double luck() const;
};

}  // namespace hilo::store
