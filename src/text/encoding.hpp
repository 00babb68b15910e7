// Between bytes and code points. Everywhere else in hilo, a string is UTF-8.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace hilo::text {

/// Stands in for a byte that is not text.
inline constexpr char32_t replacement_character = U'\uFFFD';

/// Removes the first code point from `text`, which must not be empty.
char32_t take_code_point(std::string_view& text);

[[nodiscard]] std::u32string decode(std::string_view text);
[[nodiscard]] std::string encode(std::u32string_view code_points);

/// The offset of the first byte that is NUL or not UTF-8.
[[nodiscard]] std::optional<std::size_t> find_non_text(std::string_view bytes);

/// A file's bytes without their byte order mark, converted if the mark says UTF-16.
/// What was not valid text is still not, so `find_non_text` finds it.
[[nodiscard]] std::string to_utf8(std::string_view bytes);

}  // namespace hilo::text
