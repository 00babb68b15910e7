// Settling who is playing.
#pragma once

#include <optional>
#include <string>

#include "app/session.hpp"
#include "store/profile_changes.hpp"

namespace hilo::app {

/// Greets the named player, the default one or a newcomer. If it could be any of several, it first
/// asks who is playing, and returns false if they leave instead. Throws if no profile could be
/// opened.
[[nodiscard]] bool sign_in(Session& session, const store::DataFolder& folder,
                           const std::optional<std::string>& name);

/// Shows the leaderboard to pick from. No problem with a file ends it.
void switch_profile(Session& session, const store::DataFolder& folder);

void print_creation(ui::Console& console, const store::Creation& creation);

}  // namespace hilo::app
