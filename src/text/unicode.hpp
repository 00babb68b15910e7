// What characters are, in any script and whatever the locale. Every string in hilo is UTF-8.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hilo::text {

/// Stands in for a byte that is not text.
inline constexpr char32_t replacement_character = U'\uFFFD';

/// Removes the first code point from `text`, which must not be empty.
char32_t take_code_point(std::string_view& text);

[[nodiscard]] std::u32string decode(std::string_view text);
[[nodiscard]] std::string encode(std::u32string_view code_points);

/// What a reader sees as single characters, such as a letter with its accents, or a flag.
[[nodiscard]] std::vector<std::string_view> graphemes(std::string_view text);

/// The offset of the first byte that is NUL or not UTF-8.
[[nodiscard]] std::optional<std::size_t> find_non_text(std::string_view bytes);

/// A file's bytes, converted if a byte order mark says UTF-16. Nothing if that UTF-16 is broken.
[[nodiscard]] std::optional<std::string> to_utf8(std::string_view bytes);

/// False for what a terminal would act on (controls, line breaks, direction overrides) and for
/// the replacement character. The joiner inside an emoji is printable.
[[nodiscard]] bool is_printable(char32_t code_point);

/// Letters, the marks on them, and digits.
[[nodiscard]] bool is_alphanumeric(char32_t code_point);

/// Whether any of it is in a script such as Hebrew or Arabic.
[[nodiscard]] bool has_right_to_left(std::string_view text);

/// Without white space or a byte order mark at either end.
[[nodiscard]] std::string_view trim(std::string_view text);

/// One spelling for all that differ only in case, normalisation, invisible characters or space
/// at either end.
[[nodiscard]] std::string fold(std::string_view text);

/// Folded and without accents: "Émile" is "emile".
[[nodiscard]] std::string alphabetical(std::string_view text);

/// Sorts like `alphabetical`, but numbers by their value: "Pupil 2" comes before "Pupil 10".
[[nodiscard]] std::u32string sort_key(std::string_view text);

}  // namespace hilo::text
