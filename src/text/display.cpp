#include "text/display.hpp"

#include <utf8proc.h>

#include "text/unicode.hpp"

namespace hilo::text {
namespace {

int width_of(char32_t code_point) {
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(code_point));
}

}  // namespace

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const std::string_view before = text;
        if (is_printable(take_code_point(text))) {
            safe.append(before.begin(), text.begin());
        } else {
            safe += '?';
        }
    }
    return safe;
}

int width(std::string_view text) {
    int columns = 0;
    while (!text.empty()) columns += width_of(take_code_point(text));
    return columns;
}

std::string repeat(std::string_view piece, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += piece;
    return text;
}

std::string shorten(std::string_view text, int columns, std::string_view mark) {
    if (width(text) <= columns) return std::string(text);
    std::string_view rest = text;
    std::size_t kept = 0;
    for (int used = 0; used < columns; used += width_of(take_code_point(rest))) {
        kept = text.size() - rest.size();
    }
    return std::string(text.substr(0, kept)).append(mark);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1) {
        pieces.push_back(text.substr(start, text.find(separator, start) - start));
    }
    return pieces;
}

}  // namespace hilo::text
