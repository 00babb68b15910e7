// Text as a terminal shows it. Widths are in columns: "李" takes two.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hilo::text {

/// With '?' for all that a terminal would act on or could not show.
[[nodiscard]] std::string printable(std::string_view text);

[[nodiscard]] int width(std::string_view text);

/// `piece`, `count` times over; nothing for a negative count.
[[nodiscard]] std::string repeat(std::string_view piece, int count);

/// Cut down to `columns`, ending in `mark`, which takes one column, if anything was cut.
[[nodiscard]] std::string shorten(std::string_view text, int columns, std::string_view mark);

/// The pieces between separators, empty ones too.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

}  // namespace hilo::text
