#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include <hilo/range.hpp>

namespace hilo {

/// A game's only source of chance, and so the seam where a test double drops in.
class RandomNumberGenerator {
public:
    virtual ~RandomNumberGenerator() = default;

    /// A number that `range` contains.
    virtual int draw(Range range) = 0;
};

/// Fair draws. One seed gives the same numbers on every platform and in every version.
class SeededGenerator final : public RandomNumberGenerator {
public:
    explicit SeededGenerator(std::uint64_t seed) : engine_(seed) {}

    int draw(Range range) override;

private:
    std::mt19937_64 engine_;
};

/// Gives the numbers of a script in order, then goes on like `SeededGenerator(seed)`.
/// A number outside the range of a draw waits for a later draw that it fits.
class ScriptedGenerator final : public RandomNumberGenerator {
public:
    explicit ScriptedGenerator(std::vector<int> script, std::uint64_t seed = 0);

    int draw(Range range) override;

private:
    std::vector<int> script_;
    std::size_t next_ = 0;
    SeededGenerator fallback_;
};

}  // namespace hilo
