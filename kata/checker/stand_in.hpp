// The build puts this file ahead of each of the learner's test files. Their tests then play
// whichever game the checker chooses at run time, and one compilation serves every fault.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "reference_game.hpp"
// After that one, so that the game takes the watched generator.
#include "guessing_number_game.hpp"

class GuessingNumberGameStandIn {
public:
    using Choice = std::optional<kata_checker::Behaviour>;

    explicit GuessingNumberGameStandIn(RandomNumberGenerator& generator,
                                       Choice choice = kata_checker::chosen_behaviour())
        : watcher_(std::make_shared<kata_checker::Watcher>(generator)),
          game_(make_in(&game_, *watcher_, choice)) {}

    std::string guess_number(int guess) {
        if (auto* own = std::get_if<GuessingNumberGame>(&game_)) return own->guess_number(guess);
        return std::get<Reference>(game_).guess_number(guess);
    }

private:
    using Reference = kata_checker::ReferenceGame;
    using Game = std::variant<GuessingNumberGame, Reference>;

    static Game make_in(void* memory, RandomNumberGenerator& generator, Choice choice) {
        kata_checker::fill_memory(memory, sizeof(Game));
        if (choice) return Reference{generator, *choice};
        return Game{std::in_place_type<GuessingNumberGame>, generator};
    }

    std::shared_ptr<RandomNumberGenerator> watcher_;
    Game game_;
};

#define GuessingNumberGame GuessingNumberGameStandIn
