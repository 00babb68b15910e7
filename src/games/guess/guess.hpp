// Guess the Number. The app uses only `game`; the rest is shared within this folder.
#pragma once

#include <hilo/guessing_number_game.hpp>

#include "games/game.hpp"

namespace hilo::games::guess {

/// A finished game.
struct Round {
    Challenge challenge;
    int secret;
    std::vector<int> guesses;
};

[[nodiscard]] const Game& game();

// game.cpp
[[nodiscard]] store::Fields fields_of(const Round& round);

// screen.cpp
[[nodiscard]] std::vector<Option> options();
[[nodiscard]] Challenge challenge_from(const Settings& settings);
[[nodiscard]] std::unique_ptr<Screen> make_screen(Host host);

// views.cpp. The coach is told only what the player knew when they chose.
[[nodiscard]] std::string advice_before(Challenge remaining);
/// Nothing if the guess kept the best chance.
[[nodiscard]] std::optional<std::string> verdict_on(Challenge before, int guess);
/// Its place among the `levels`, which is past the last for a custom game.
[[nodiscard]] std::size_t level_index(Challenge challenge);
[[nodiscard]] std::string level_name(std::size_t index);
/// For the board: what is ruled out, and the hints so far.
[[nodiscard]] std::string hints_view(const ui::Style& style, Range range,
                                     const std::vector<GuessOutcome>& outcomes);
[[nodiscard]] std::string question_view(const ui::Style& style, Range range, Challenge remaining,
                                        bool coach);
/// There is a `standing` if the guess ended the game.
[[nodiscard]] std::string result_view(const ui::Style& style, Challenge before,
                                      const GuessOutcome& outcome,
                                      const std::optional<store::Standing>& standing, bool coach);

}  // namespace hilo::games::guess
