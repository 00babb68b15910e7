// The text of bank.unfinished: the moves so far of a daily run, as a line like "2026-12-25 HLB".
// There is a second line only when a run is still in play after midnight, or a clock went back.
#pragma once

#include <string>
#include <string_view>

#include "games/date.hpp"

namespace hilo::games::bank {

/// Empty if there is no line for this date that can be read.
[[nodiscard]] std::string moves_in(std::string_view unfinished, Date date);

/// With these `moves`, if they go on from those in the text. If not, another window moved first.
/// The runs of earlier dates are dropped.
[[nodiscard]] std::string with_moves(std::string_view unfinished, Date date,
                                     const std::string& moves);

/// Without the runs of this date and earlier ones.
[[nodiscard]] std::string without_run(std::string_view unfinished, Date date);

}  // namespace hilo::games::bank
