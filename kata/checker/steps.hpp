// How far the learner's game has come, whatever their tests say. main.cpp has the commands.
#pragma once

#include <cstddef>
#include <optional>

#include "exit.hpp"

namespace kata_checker {

void write_step_tasks();

/// Plays the games of a step, or `only` one of them. The step after the last has a great many.
[[nodiscard]] Exit try_step(std::size_t step, std::optional<std::size_t> only);

/// What is wrong in each game of each step, to compare with another run.
[[nodiscard]] Exit write_mistakes();

}  // namespace kata_checker
