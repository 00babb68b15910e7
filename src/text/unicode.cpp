#include "text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <memory>

#include <utf8proc.h>

namespace hilo::text {
namespace {

utf8proc_category_t category(char32_t code_point) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
}

bool is_space(char32_t code_point) {
    const bool tab_or_line_end = code_point >= U'\t' && code_point <= U'\r';
    const bool byte_order_mark = code_point == U'\uFEFF';
    return tab_or_line_end || byte_order_mark || category(code_point) == UTF8PROC_CATEGORY_ZS;
}

bool is_digit(char32_t code_point) {
    return category(code_point) == UTF8PROC_CATEGORY_ND;
}

std::string fold_with(std::string_view text, int more_options) {
    // Normalising a long run of accents takes quadratic time, and no name or key is this long.
    if (text.size() > 1024) return std::string(text);

    const auto options = static_cast<utf8proc_option_t>(
        UTF8PROC_STABLE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | more_options);
    utf8proc_uint8_t* folded = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     std::ssize(text), &folded, options);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, &std::free);
    if (length < 0) return std::string(text);  // bytes that are not text equal only themselves
    return std::string(
        trim({reinterpret_cast<const char*>(folded), static_cast<std::size_t>(length)}));
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
    utf8proc_int32_t code_point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &code_point);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? static_cast<char32_t>(code_point) : replacement_character;
}

std::u32string decode(std::string_view text) {
    std::u32string code_points;
    while (!text.empty()) code_points += take_code_point(text);
    return code_points;
}

std::string encode(std::u32string_view code_points) {
    std::string text;
    for (const char32_t code_point : code_points) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length =
            utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
        text.append(bytes.begin(), bytes.begin() + length);
    }
    return text;
}

std::vector<std::string_view> graphemes(std::string_view text) {
    std::vector<std::string_view> found;
    utf8proc_int32_t previous = 0;
    utf8proc_int32_t state = 0;
    while (!text.empty()) {
        const std::string_view from = text;
        const auto next = static_cast<utf8proc_int32_t>(take_code_point(text));
        if (utf8proc_grapheme_break_stateful(previous, next, &state)) found.push_back(from);
        found.back() = {found.back().begin(), text.begin()};
        previous = next;
    }
    return found;
}

std::optional<std::size_t> find_non_text(std::string_view bytes) {
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t offset = bytes.size() - rest.size();
        const bool really_a_replacement = rest.starts_with("\uFFFD");
        const char32_t code_point = take_code_point(rest);
        if (code_point == 0 || (code_point == replacement_character && !really_a_replacement)) {
            return offset;
        }
    }
    return std::nullopt;
}

std::optional<std::string> to_utf8(std::string_view bytes) {
    const bool big_endian = bytes.starts_with("\xFE\xFF");
    if (!big_endian && !bytes.starts_with("\xFF\xFE")) return std::string(bytes);
    if (bytes.size() % 2 != 0) return std::nullopt;

    std::u16string units;
    for (std::size_t i = 2; i < bytes.size(); i += 2) {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        units += static_cast<char16_t>(big_endian ? first << 8 | second : second << 8 | first);
    }
    try {
        // The standard library's only conversion that is neither deprecated nor tied to a locale.
        return std::filesystem::path(units).string();
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

bool is_printable(char32_t code_point) {
    const bool control = code_point < 0x20 || (code_point >= 0x7F && code_point <= 0x9F);
    const bool break_or_override = code_point >= 0x2028 && code_point <= 0x202E;
    const bool direction_isolate = code_point >= 0x2066 && code_point <= 0x2069;
    return !control && !break_or_override && !direction_isolate &&
           code_point != replacement_character;
}

bool is_alphanumeric(char32_t code_point) {
    const utf8proc_category_t kind = category(code_point);
    return kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_ND;
}

bool has_right_to_left(std::string_view text) {
    return std::ranges::any_of(decode(text), [](char32_t code_point) {
        const auto kind =
            utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point))->bidi_class;
        return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL ||
               kind == UTF8PROC_BIDI_CLASS_AN;
    });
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
    return fold_with(text, UTF8PROC_COMPOSE);
}

std::string alphabetical(std::string_view text) {
    std::u32string letters = decode(fold_with(text, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK));
    // To Unicode, a stroke or a missing dot is no accent.
    std::ranges::replace(letters, U'đ', U'd');
    std::ranges::replace(letters, U'ħ', U'h');
    std::ranges::replace(letters, U'ı', U'i');
    std::ranges::replace(letters, U'ł', U'l');
    std::ranges::replace(letters, U'ø', U'o');
    std::ranges::replace(letters, U'ŧ', U't');
    return encode(letters);
}

std::u32string sort_key(std::string_view text) {
    const std::u32string letters = decode(alphabetical(text));
    std::u32string key;
    for (auto next = letters.begin(); next != letters.end();) {
        if (!is_digit(*next)) {
            key += *next++;
            continue;
        }
        const auto end = std::find_if_not(next, letters.end(), is_digit);
        const auto first = std::find_if(next, end, [](char32_t digit) { return digit != U'0'; });
        // A number stands where a digit would, and the one with more digits is the greater.
        const auto digit_count = static_cast<char32_t>(end - first);
        key += {U'0', digit_count};
        key.append(first, end);
        next = end;
    }
    return key;
}

}  // namespace hilo::text
