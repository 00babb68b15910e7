#pragma once

#include "app/session.hpp"

namespace hilo::app {

/// Ends by throwing `ui::Quit`.
void run_menu(Session& session);

}  // namespace hilo::app
