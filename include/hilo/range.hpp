#pragma once

#include <stdexcept>

namespace hilo {

/// The whole numbers from `min` to `max`, both included. Never empty.
class Range {
public:
    /// No bound is further from zero than this, so `size()` fits an `int`.
    static constexpr int limit = 1'000'000'000;

    /// Throws `std::invalid_argument` unless `-limit <= min <= max <= limit`.
    constexpr Range(int min, int max) : min_(min), max_(max) {
        if (min < -limit || min > max || max > limit) {
            throw std::invalid_argument("a range needs -1000000000 <= min <= max <= 1000000000");
        }
    }

    [[nodiscard]] constexpr int min() const { return min_; }
    [[nodiscard]] constexpr int max() const { return max_; }
    [[nodiscard]] constexpr int size() const { return max_ - min_ + 1; }
    [[nodiscard]] constexpr bool contains(int n) const { return min_ <= n && n <= max_; }

    bool operator==(const Range&) const = default;

private:
    int min_;
    int max_;
};

}  // namespace hilo
