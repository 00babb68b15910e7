#include "text/encoding.hpp"

#include <array>
#include <bit>

#include <utf8proc.h>

namespace hilo::text {
namespace {

std::string from_utf16(std::string_view bytes, std::endian order) {
    const std::size_t high = order == std::endian::big ? 0 : 1;
    std::u32string code_points;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        const auto unit = static_cast<char32_t>(static_cast<unsigned char>(bytes[high]) << 8 |
                                                static_cast<unsigned char>(bytes[1 - high]));
        const bool ends_a_pair = (unit & ~0x3FFU) == 0xDC00 && !code_points.empty() &&
                                 (code_points.back() & ~0x3FFU) == 0xD800;
        if (ends_a_pair) {
            code_points.back() = 0x10000 + ((code_points.back() & 0x3FF) << 10 | (unit & 0x3FF));
        } else {
            code_points += unit;
        }
    }
    if (!bytes.empty()) code_points += U'\0';  // half a unit is not text
    return encode(code_points);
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

std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), std::endian::little);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), std::endian::big);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    return std::string(bytes);
}

}  // namespace hilo::text
