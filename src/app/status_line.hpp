// The top of the board.
#pragma once

#include <string>
#include <vector>

#include "games/daily.hpp"
#include "store/scorebook.hpp"

namespace hilo::app {

struct Status {
    std::string title;
    /// Nothing in practice.
    std::optional<std::string> nickname;
    Tally tally;
    /// If there is one, it takes the place of the tally.
    std::optional<games::RunLabel> label;
    std::vector<Result> latest{};
};

/// The last few, oldest first. Throws if the history cannot be read.
[[nodiscard]] std::vector<Result> latest_results(const store::Scorebook& book,
                                                 const store::RecordFormat& format);

[[nodiscard]] std::string status_view(const ui::Style& style, const Status& status);

}  // namespace hilo::app
