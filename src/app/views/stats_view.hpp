#pragma once

#include <string>

#include "store/scorebook.hpp"
#include "terminal/look.hpp"

namespace hilo::app {

/// A panel for each game: side by side if the window has room, otherwise one above the other.
[[nodiscard]] std::string stats_view(const terminal::Look& look,
                                     const store::Statistics& statistics);

}  // namespace hilo::app
