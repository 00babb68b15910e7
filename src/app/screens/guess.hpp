#pragma once

#include <optional>

#include <hilo/guessing_number_game.hpp>

#include "app/invocation.hpp"
#include "app/session.hpp"

namespace hilo::app {

class GuessScreen {
public:
    explicit GuessScreen(Difficulty difficulty) : difficulty_(difficulty) {}

    /// Returns when the player asks for the menu. The next call goes on with the same game.
    void run(Session& session);

private:
    void play(Session& session, int guess);

    Difficulty difficulty_;
    /// Made at the first guess, so that changing the level uses up no draw.
    std::optional<GuessingNumberGame> game_;
};

}  // namespace hilo::app
