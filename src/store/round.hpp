// What the store keeps of the two games.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include <hilo/challenge.hpp>
#include <hilo/higher_or_lower_game.hpp>
#include <hilo/tally.hpp>

namespace hilo::store {

enum class Game { HigherLower, Guess };

inline constexpr std::array games{Game::HigherLower, Game::Guess};

/// One `T` for each game.
template <typename T>
struct PerGame {
    T higher_lower{};
    T guess{};

    T& operator[](Game game) { return game == Game::Guess ? guess : higher_lower; }
    const T& operator[](Game game) const { return game == Game::Guess ? guess : higher_lower; }
};

/// A finished game of Guess the Number.
struct GuessRound {
    Challenge challenge;
    int secret;
    std::vector<int> guesses;
    Result result;

    bool operator==(const GuessRound&) const = default;
};

using Round = std::variant<CallOutcome, GuessRound>;

[[nodiscard]] inline Game game_of(const Round& round) {
    return std::holds_alternative<GuessRound>(round) ? Game::Guess : Game::HigherLower;
}

[[nodiscard]] inline Result result_of(const Round& round) {
    return std::visit([](const auto& played) { return played.result; }, round);
}

/// One line of a history.
struct Record {
    /// UTC, as in "2026-12-25T10:15:00Z".
    std::string time;
    Round round;
    /// The totals after this round.
    Tally tally;

    bool operator==(const Record&) const = default;
};

}  // namespace hilo::store
