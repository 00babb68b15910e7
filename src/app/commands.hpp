#pragma once

#include "app/invocation.hpp"
#include "terminal/console.hpp"

namespace hilo::app {

/// Throws `store::Error` for a problem that ends the command.
[[nodiscard]] ExitCode run(const Invocation& invocation, terminal::Console& console);

}  // namespace hilo::app
