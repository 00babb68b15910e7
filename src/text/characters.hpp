// What characters are, in any script and whatever the locale.
#pragma once

#include <string>
#include <string_view>

namespace hilo::text {

/// Whether a terminal would obey it rather than show it: controls, line breaks and direction
/// overrides. The joiner inside an emoji is none of these.
[[nodiscard]] bool is_control(char32_t code_point);

/// Neither a control nor the stand-in for a byte that is not text.
[[nodiscard]] bool is_printable(char32_t code_point);

/// Letters, the marks on them, and digits.
[[nodiscard]] bool is_alphanumeric(char32_t code_point);

/// Without white space or a byte order mark at either end.
[[nodiscard]] std::string_view trim(std::string_view text);

/// One spelling for all that differ only in case or normalisation.
[[nodiscard]] std::string fold(std::string_view text);

}  // namespace hilo::text
