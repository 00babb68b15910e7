// The question and the result of a turn, in each game.
#pragma once

#include <optional>
#include <string>

#include <hilo/guessing_number_game.hpp>
#include <hilo/higher_or_lower_game.hpp>

#include "store/scorebook.hpp"
#include "terminal/look.hpp"

namespace hilo::app {

[[nodiscard]] std::string call_question(const terminal::Look& look, int current, bool coach);

[[nodiscard]] std::string call_result(const terminal::Look& look, const CallOutcome& outcome,
                                      const store::Standing& standing, bool coach);

[[nodiscard]] std::string guess_question(const terminal::Look& look, Range range,
                                         Challenge remaining, bool coach);

/// There is a `standing` if the guess ended the game.
[[nodiscard]] std::string guess_result(const terminal::Look& look, Challenge before,
                                       const GuessOutcome& outcome,
                                       const std::optional<store::Standing>& standing, bool coach);

}  // namespace hilo::app
