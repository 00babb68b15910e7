// The build puts this file ahead of each of the learner's test files. Their tests then play
// whichever game the checker chooses at run time, and one compilation serves every fault.
#pragma once

#include <string>
#include <variant>

#include "reference_game.hpp"
// After that one, so that the game takes the watched generator.
#include "guessing_number_game.hpp"

class GuessingNumberGameStandIn {
public:
    explicit GuessingNumberGameStandIn(RandomNumberGenerator& generator)
        : game_(choose(generator)) {}

    std::string guess_number(int guess) {
        if (auto* own = std::get_if<GuessingNumberGame>(&game_)) return own->guess_number(guess);
        return std::get<Reference>(game_).guess_number(guess);
    }

private:
    using Reference = kata_checker::ReferenceGame;
    using Game = std::variant<GuessingNumberGame, Reference>;

    static Game choose(RandomNumberGenerator& generator) {
        if (const auto behaviour = kata_checker::chosen_behaviour) {
            return Reference{generator, *behaviour};
        }
        return Game{std::in_place_type<GuessingNumberGame>, generator};
    }

    Game game_;
};

#define GuessingNumberGame GuessingNumberGameStandIn
