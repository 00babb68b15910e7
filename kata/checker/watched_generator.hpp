// The build puts this file ahead of all the learner's code. It swaps in a generator interface
// that is the same, except that the checker's games can tell when a double is gone.
#pragma once

#include <cstdio>
#include <memory>

// Before any code of the learner's runs, so that a crash or a hang loses nothing that it printed.
inline const bool kata_unbuffered = std::setvbuf(stdout, nullptr, _IONBF, 0) == 0;

#define RandomNumberGenerator UnwatchedGenerator  // NOLINT(readability-identifier-naming)
#include "random_number_generator.hpp"
#undef RandomNumberGenerator

class RandomNumberGenerator : public UnwatchedGenerator {
public:
    RandomNumberGenerator() = default;
    // A copy has a life of its own.
    RandomNumberGenerator(const RandomNumberGenerator& /*other*/) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it assigns nothing
    RandomNumberGenerator& operator=(const RandomNumberGenerator& /*other*/) { return *this; }

    /// Expires when this generator is destroyed.
    [[nodiscard]] std::weak_ptr<void> kata_life() const { return kata_life_; }

private:
    std::shared_ptr<void> kata_life_ = std::make_shared<int>();
};
