// Settling who is playing.
#pragma once

#include <optional>
#include <string>

#include "app/session.hpp"
#include "store/data_folder.hpp"
#include "store/profile_changes.hpp"

namespace hilo::app {

/// Greets the named or the default player, or a newcomer. Throws `store::Error` if no profile
/// could be opened.
void sign_in(Session& session, const store::DataFolder& folder,
             const std::optional<std::string>& name);

/// Opens a profile and greets its player.
void welcome_back(Session& session, const store::DataFolder& folder, const store::Path& file);

/// Asks for a nickname and opens its profile, made in `place` if there is none.
void meet_newcomer(Session& session, const store::DataFolder& folder, store::Place place);

}  // namespace hilo::app
