#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hilo::store {

/// " on line 5", for the byte at `offset`.
[[nodiscard]] std::string on_line(std::string_view text, std::size_t offset);

/// The parser's `complaint` about the token that ends at `offset`, in a player's words.
[[nodiscard]] std::string explain_syntax_error(std::string_view text, std::size_t offset,
                                               std::string_view complaint);

}  // namespace hilo::store
