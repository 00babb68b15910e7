// Text as a terminal shows it. Widths are in columns: "李" takes two.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hilo::text {

/// With '?' for all that a terminal would obey or could not show.
[[nodiscard]] std::string printable(std::string_view text);

[[nodiscard]] int width(std::string_view text);

/// `piece`, `count` times over; nothing for a negative count.
[[nodiscard]] std::string repeat(std::string_view piece, int count);

/// Cut down to `columns`, ending in "…" if anything was cut.
[[nodiscard]] std::string shorten(std::string_view text, int columns);

/// Broken at spaces into lines of at most `columns`. A longer word, such as a path, stays whole.
[[nodiscard]] std::vector<std::string_view> wrap(std::string_view text, int columns);

}  // namespace hilo::text
