// What `--json` prints. It is all ASCII, so no nickname can send a control to the terminal.
#pragma once

#include <string>

#include "store/data_folder.hpp"
#include "store/scorebook.hpp"

namespace hilo::store {

[[nodiscard]] std::string json_report(const Statistics& statistics);
[[nodiscard]] std::string json_report(const Leaderboard& leaderboard);

}  // namespace hilo::store
