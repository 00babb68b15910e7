#pragma once

#include "app/session.hpp"
#include "store/data_folder.hpp"

namespace hilo::app {

/// Shows the leaderboard to pick from. Returns whether another player is now playing.
[[nodiscard]] bool switch_profile(Session& session, const store::DataFolder& folder);

}  // namespace hilo::app
