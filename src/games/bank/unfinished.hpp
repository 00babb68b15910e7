// The game's note: the moves so far of each unfinished daily run, as lines like "2026-12-25 HLB".
// There is a second line only when a run is still in play after midnight, or a clock went back.
#pragma once

#include <string>
#include <string_view>

#include "games/date.hpp"

namespace hilo::games::bank {

/// Empty if the note has no line for this date that can be read.
[[nodiscard]] std::string moves_in(std::string_view note, Date date);

/// With these `moves`, unless the note's are not the start of them: then another window is ahead.
/// The runs of earlier dates are dropped.
[[nodiscard]] std::string note_with(std::string_view note, Date date, const std::string& moves);

/// Without the runs of this date and earlier ones.
[[nodiscard]] std::string note_without(std::string_view note, Date date);

}  // namespace hilo::games::bank
