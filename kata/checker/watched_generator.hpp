// The build puts this file ahead of all the learner's code. It swaps in a generator interface
// that is the same, except that the checker can tell when a double is gone.
#pragma once

#include <memory>

namespace kata_checker {

class Watcher;

bool start_watching();
bool stir_chance();
void fill_memory(void* memory, std::size_t size);

/// Set before any of the learner's global variables, which may hang or draw too.
inline const bool is_watched = start_watching() && stir_chance();

}  // namespace kata_checker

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

    /// Expires when this generator is destroyed, and has expired if it is not made yet.
    [[nodiscard]] std::weak_ptr<void> kata_life() const {
        return kata_self_ == this ? kata_life_ : nullptr;
    }

private:
    std::shared_ptr<void> kata_life_ = std::make_shared<int>();
    const void* kata_self_ = this;
};

/// Stands between a game and the learner's double, to see if that is gone or answers wrongly.
class kata_checker::Watcher : public RandomNumberGenerator {
public:
    explicit Watcher(RandomNumberGenerator& real) : double_(&real), life_(real.kata_life()) {}

    int draw(Range range) override;

private:
    RandomNumberGenerator* double_;
    std::weak_ptr<void> life_;
};
