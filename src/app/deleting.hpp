// `profiles delete`: what it refuses, asks and says.
#pragma once

#include "app/command_line.hpp"
#include "ui/console.hpp"

namespace hilo::app {

/// Throws `store::Error` rather than delete a profile that may not be the one that was meant.
void delete_after_asking(const Request& request, ui::Console& console);

}  // namespace hilo::app
