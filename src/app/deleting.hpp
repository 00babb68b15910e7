// `profiles delete` and `profiles restore`: what they refuse, ask and say.
#pragma once

#include "app/command_line.hpp"
#include "store/data_folder.hpp"
#include "ui/console.hpp"

namespace hilo::app {

/// Throws `store::Error` rather than delete a profile that may not be the one that was meant.
void delete_after_asking(const Request& request, ui::Console& console);

void restore(const Request& request, ui::Console& console);

/// For the list of profiles. Nothing if none is kept.
void print_deleted_profiles(const store::DataFolder& folder, ui::Console& console);

}  // namespace hilo::app
