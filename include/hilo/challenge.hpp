#pragma once

#include <array>
#include <stdexcept>
#include <string_view>

#include <hilo/range.hpp>

namespace hilo {

/// How many guesses a player has.
class Attempts {
public:
    static constexpr int limit = 64;

    /// Throws `std::invalid_argument` unless `1 <= count <= limit`.
    constexpr explicit Attempts(int count) : count_(count) {
        if (count < 1 || count > limit) throw std::invalid_argument("attempts must be 1 to 64");
    }

    [[nodiscard]] constexpr int count() const { return count_; }

    bool operator==(const Attempts&) const = default;

private:
    int count_;
};

/// "Find a number in this range with so many attempts": a whole game, or what is left of one.
struct Challenge {
    Range range;
    Attempts attempts;

    bool operator==(const Challenge&) const = default;
};

struct Level {
    std::string_view name;
    Challenge challenge;
};

inline constexpr Level classic{"classic", {Range(1, 10), Attempts(3)}};
inline constexpr Level tricky{"tricky", {Range(1, 100), Attempts(6)}};
inline constexpr Level expert{"expert", {Range(1, 1000), Attempts(9)}};

/// Easiest first.
inline constexpr std::array levels{classic, tricky, expert};

}  // namespace hilo
