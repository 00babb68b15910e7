#pragma once

#include <string>

#include "store/record.hpp"
#include "ui/style.hpp"

namespace hilo::app {

/// The top of the board: the game, the player, their streaks and their latest results.
[[nodiscard]] std::string status_line(const ui::Style& style, const std::string& title,
                                      const std::string& nickname, const store::Standing& standing);

}  // namespace hilo::app
