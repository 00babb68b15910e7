// The reports as they are shown during play, which no problem with a file ends.
#pragma once

#include "app/game_list.hpp"
#include "store/data_folder.hpp"
#include "store/scorebook.hpp"
#include "ui/prompt.hpp"

namespace hilo::app {

[[nodiscard]] ui::Reply show_statistics(ui::Console& console, store::Scorebook& book,
                                        const Game* in_play = nullptr);
/// `needs_name` is whether a command finds this profile only with `--profile`.
[[nodiscard]] ui::Reply show_history(ui::Console& console, const store::Scorebook& book,
                                     bool needs_name);
[[nodiscard]] ui::Reply show_day(ui::Console& console, const store::DataFolder& folder,
                                 const store::Path& current);

}  // namespace hilo::app
