#pragma once

#include <string>

#include "store/data_folder.hpp"
#include "store/profile_changes.hpp"
#include "terminal/look.hpp"

namespace hilo::app {

[[nodiscard]] std::string leaderboard_view(const terminal::Look& look,
                                           const store::Leaderboard& board);

/// Where a new profile is, and what had to make way for it.
[[nodiscard]] std::string creation_view(const terminal::Look& look,
                                        const store::Creation& creation);

}  // namespace hilo::app
