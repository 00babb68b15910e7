#pragma once

#include <optional>

#include "app/session.hpp"
#include "store/data_folder.hpp"

namespace hilo::app {

/// Opens the game that the command line named, if any, and the menu whenever a screen returns.
/// Ends by throwing `Quit`. In practice there is no `folder`.
[[noreturn]] void run_menu(Session& session, const std::optional<store::DataFolder>& folder);

}  // namespace hilo::app
