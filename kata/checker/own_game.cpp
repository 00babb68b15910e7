// All that the checker's own plays compile of the learner's game, so that the rest is built once.
#include "stand_in.hpp"

kata_checker::Guess kata_checker::make_own_game(RandomNumberGenerator& generator) {
    const auto game = std::make_shared<GuessingNumberGame>(generator, std::nullopt);
    return [game](int guess) { return game->guess_number(guess); };
}
