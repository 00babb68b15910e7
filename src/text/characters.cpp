#include "text/characters.hpp"

#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "text/encoding.hpp"

namespace hilo::text {
namespace {

utf8proc_category_t category(char32_t code_point) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
}

bool is_space(char32_t code_point) {
    if (code_point < 0x80) {
        return code_point == U' ' || (code_point >= U'\t' && code_point <= U'\r');
    }
    return code_point == U'\uFEFF' || category(code_point) == UTF8PROC_CATEGORY_ZS;
}

}  // namespace

bool is_control(char32_t code_point) {
    return code_point < 0x20 || (code_point >= 0x7F && code_point <= 0x9F) ||
           (code_point >= 0x2028 && code_point <= 0x202E) ||  // separators, embeddings, overrides
           (code_point >= 0x2066 && code_point <= 0x2069);    // direction isolates
}

bool is_printable(char32_t code_point) {
    return !is_control(code_point) && code_point != replacement_character;
}

bool is_alphanumeric(char32_t code_point) {
    const utf8proc_category_t kind = category(code_point);
    return kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_ND;
}

std::string_view trim(std::string_view text) {
    std::string_view kept;
    while (!text.empty()) {
        const std::string_view from = kept.empty() ? text : kept;
        if (!is_space(take_code_point(text))) kept = {from.begin(), text.begin()};
    }
    return kept;
}

std::string fold(std::string_view text) {
    // Normalising a long run of accents takes quadratic time, and no name or key is this long.
    if (text.size() > 1024) return std::string(text);

    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                                            UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    utf8proc_uint8_t* folded = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     std::ssize(text), &folded, options);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, &std::free);
    if (length < 0) return std::string(text);  // bytes that are not text equal only themselves
    return {folded, folded + length};
}

}  // namespace hilo::text
