#pragma once

#include <cstdint>

namespace hilo {

enum class Result { Win, Loss };

/// One player's wins, losses and streaks in one game.
struct Tally {
    /// Counts stop here, at the largest whole number that every JSON reader holds exactly.
    static constexpr std::int64_t limit = (std::int64_t{1} << 53) - 1;

    std::int64_t wins = 0;
    std::int64_t losses = 0;
    std::int64_t streak = 0;
    std::int64_t best_streak = 0;

    /// This tally with one more result counted.
    [[nodiscard]] Tally after(Result result) const;

    bool operator==(const Tally&) const = default;
};

}  // namespace hilo
