// Settling who is playing.
#pragma once

#include <optional>
#include <string>

#include "app/session.hpp"
#include "store/profile_changes.hpp"

namespace hilo::app {

/// Greets the named player, the one who is picked, the default one or a newcomer. Throws
/// `ui::Quit`, or an error if no profile could be opened.
void sign_in(Session& session, const store::DataFolder& folder,
             const std::optional<std::string>& name);

/// No problem with a file ends it.
void switch_profile(Session& session, const store::DataFolder& folder);

void print_creation(ui::Console& console, const store::Creation& creation);

}  // namespace hilo::app
