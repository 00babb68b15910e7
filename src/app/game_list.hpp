#pragma once

#include <vector>

#include "games/bank/bank.hpp"
#include "games/guess/guess.hpp"
#include "games/higher_lower/higher_lower.hpp"
#include "store/scorebook.hpp"

namespace hilo::app {

using games::Game;
using GameList = std::vector<const Game*>;

inline GameList all_games() {
    return {&games::higher_lower::game(), &games::guess::game(), &games::bank::game()};
}

/// The game whose totals are in a profile.
inline const Game& main_game() {
    return *all_games().front();
}

/// The game that has a daily run.
inline const Game& daily_game() {
    return games::bank::game();
}

inline const Game& game_or_main(const Game* named) {
    return named != nullptr ? *named : main_game();
}

inline store::Scorebook::Formats all_formats() {
    store::Scorebook::Formats formats;
    for (const Game* game : all_games()) formats.push_back(&game->format);
    return formats;
}

}  // namespace hilo::app
