// What the coach says. It is told only what the player knew when they chose.
#pragma once

#include <optional>
#include <string>

#include <hilo/challenge.hpp>
#include <hilo/higher_or_lower_game.hpp>

namespace hilo::app {

[[nodiscard]] std::string advice_before_call(int current);
[[nodiscard]] std::string verdict_on_call(int current, Call call, Result result);

[[nodiscard]] std::string advice_before_guess(Challenge remaining);
/// Nothing if the guess kept the best chance.
[[nodiscard]] std::optional<std::string> verdict_on_guess(Challenge before, int guess);

}  // namespace hilo::app
