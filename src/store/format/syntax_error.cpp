#include "store/format/syntax_error.hpp"

#include <algorithm>
#include <array>

namespace hilo::store {
namespace {

struct Translation {
    std::string_view parser_says;
    const char* player_reads;
};

// The first match wins.
constexpr std::array translations{
    Translation{"number overflow", "a number that is too large"},
    Translation{"expected end of input", "extra text after the end"},
    Translation{"invalid string: control", "a missing closing quote, or a tab between quotes"},
    Translation{"invalid string", "a backslash or a character that is not allowed between quotes"},
    Translation{"invalid number", "a number that is not complete"},
    Translation{"invalid comment", "a stray slash"},
    Translation{"expected ':'", "a missing colon"},
    Translation{"unexpected number literal; expected '", "a number that is not plain digits"},
    Translation{"unexpected string literal; expected '", "a missing comma before the text"},
    Translation{"invalid literal",
                "a stray word or symbol (text belongs in straight double quotes)"},
    Translation{"; expected string literal", "something other than a key in double quotes"},
};

}  // namespace

std::string on_line(std::string_view text, std::size_t offset) {
    return " on line " + std::to_string(1 + std::ranges::count(text.substr(0, offset), '\n'));
}

std::string explain_syntax_error(std::string_view text, std::size_t offset,
                                 std::string_view complaint) {
    const std::size_t before = text.substr(0, offset).find_last_not_of(" \t\r\n");
    if (offset >= text.size()) {
        return "it ends too early" + on_line(text, before) + ", before a closing brace or quote";
    }
    const bool after_comma = before != std::string_view::npos && text[before] == ',';
    if (after_comma && (text[offset] == '}' || text[offset] == ']' || text[offset] == ',')) {
        return "a comma too many" + on_line(text, before);
    }
    for (const auto& [parser_says, player_reads] : translations) {
        if (complaint.find(parser_says) != std::string_view::npos) {
            return player_reads + on_line(text, offset);
        }
    }
    return "a missing value or a stray bracket" + on_line(text, offset);
}

}  // namespace hilo::store
