#pragma once

#include <optional>

#include <hilo/higher_or_lower_game.hpp>

#include "app/session.hpp"

namespace hilo::app {

class HigherLowerScreen {
public:
    /// Returns when the player asks for the menu. The next call goes on from the same number.
    void run(Session& session);

private:
    std::optional<HigherOrLowerGame> game_;
};

}  // namespace hilo::app
