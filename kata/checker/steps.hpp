// How far the learner's game has come, whatever their tests say.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace kata_checker {

/// The double and the test of each step.
[[nodiscard]] std::vector<std::string> step_tasks();

struct WrongGame {
    /// Its place among the games of its step.
    std::size_t index;
    std::string explanation;
};

/// Plays the games of a step, or `only` one of them. The first step is 0, and the one after the
/// last has a great many games.
[[nodiscard]] std::optional<WrongGame> try_step(std::size_t step, std::optional<std::size_t> only);

/// What is wrong in each game of each step, to compare with another run.
[[nodiscard]] std::string mistakes_in_all_steps();

/// Makes these guesses in a new game of the learner's, and throws what that throws.
void replay_on_own_game(int secret, const std::vector<int>& guesses);

}  // namespace kata_checker
