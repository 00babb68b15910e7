#include <utility>

#include <hilo/higher_or_lower_game.hpp>

#include "within.hpp"

namespace hilo {

HigherOrLowerGame::HigherOrLowerGame(RandomNumberGenerator& generator)
    : HigherOrLowerGame(generator, generator.draw(range)) {}

HigherOrLowerGame::HigherOrLowerGame(RandomNumberGenerator& generator, int current)
    : generator_(&generator), current_(within(range, current)) {}

CallOutcome HigherOrLowerGame::play(Call call) {
    int next = current_;
    while (next == current_) next = within(range, generator_->draw(range));

    const int previous = std::exchange(current_, next);
    const Call right_call = next > previous ? Call::Higher : Call::Lower;
    return {previous, call, next, call == right_call ? Result::Win : Result::Loss};
}

}  // namespace hilo
