// How far the learner's game has come, whatever their tests say. main.cpp has the commands.
#pragma once

#include <cstddef>
#include <optional>

#include "exit.hpp"

namespace kata_checker {

void write_step_tasks();

/// Loose wording may differ from the rules' in case, spaces and punctuation.
enum class Wording { Exact, Loose };

/// Plays the games of a step, or `only` one of them. The step after the last has a great many.
[[nodiscard]] Exit try_step(std::size_t step, Wording wording, std::optional<std::size_t> only);

[[nodiscard]] Exit try_to_lose();

/// What is wrong in each game of each step, to compare with another run.
[[nodiscard]] Exit write_mistakes();

}  // namespace kata_checker
