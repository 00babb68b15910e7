// The top of the board.
#pragma once

#include <string>
#include <vector>

#include "games/daily.hpp"
#include "store/scorebook.hpp"

namespace hilo::app {

struct Status {
    std::string title;
    std::string nickname;
    Tally tally;
    std::optional<int> day_streak;
    /// Oldest first.
    std::vector<Result> latest{};
};

/// Reads the end of the game's history.
[[nodiscard]] Status read_status(const store::Scorebook& book, const games::Game& game,
                                 const games::RunLabel& label);

[[nodiscard]] std::string status_view(const ui::Style& style, const Status& status);

}  // namespace hilo::app
