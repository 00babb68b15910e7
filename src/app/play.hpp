#pragma once

#include "app/invocation.hpp"
#include "terminal/console.hpp"

namespace hilo::app {

/// One visit, from the greeting to the leaving lines.
[[nodiscard]] ExitCode play(const Play& options, const ProfileChoice& profile,
                            terminal::Console& console);

}  // namespace hilo::app
