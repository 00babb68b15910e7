// Settling who is playing.
#pragma once

#include <optional>
#include <string>

#include "app/session.hpp"
#include "store/data_folder.hpp"

namespace hilo::app {

/// Greets the named or the default player, or a newcomer. Throws `store::Error` if no profile
/// could be opened.
void sign_in(Session& session, const store::DataFolder& folder,
             const std::optional<std::string>& name);

/// Shows the leaderboard to pick from. Returns whether another player is now playing.
[[nodiscard]] bool switch_profile(Session& session, const store::DataFolder& folder);

}  // namespace hilo::app
