#include "store/nickname.hpp"

#include <algorithm>

#include "text/display.hpp"
#include "text/unicode.hpp"

namespace hilo::store {
namespace {

constexpr std::size_t max_code_points = 40;

/// Windows has no file of such a name, whatever its extension, and a data folder may move there.
bool is_device_name(std::string_view name) {
    const bool numbered = name.size() == 4 && name.back() >= '0' && name.back() <= '9';
    if (numbered) return name.starts_with("com") || name.starts_with("lpt");
    return name == "con" || name == "prn" || name == "aux" || name == "nul";
}

}  // namespace

std::optional<Nickname> Nickname::parse(std::string_view typed) {
    const std::string_view trimmed = text::trim(typed);
    const std::u32string code_points = text::decode(trimmed);
    if (!std::ranges::all_of(code_points, text::is_printable)) return std::nullopt;
    const bool visible = text::width(text::fold(trimmed)) > 0;
    if (!visible || code_points.size() > max_code_points) return std::nullopt;
    return Nickname(std::string(trimmed));
}

std::string Nickname::file_stem() const {
    std::u32string stem;
    for (const char32_t code_point : text::decode(text::fold(text_))) {
        if (text::is_alphanumeric(code_point)) {
            stem += code_point;
        } else if (!stem.empty() && stem.back() != U'-') {
            stem += U'-';
        }
    }
    stem = stem.substr(0, max_code_points);  // folding can lengthen, and file names have a limit
    if (stem.ends_with(U'-')) stem.pop_back();
    if (stem.empty()) return "profile";
    const std::string name = text::encode(stem);
    return is_device_name(name) ? name + "-profile" : name;
}

bool same_name(std::string_view a, std::string_view b) {
    return text::fold(a) == text::fold(b);
}

std::pair<std::u32string, std::string> name_order(const std::string& name) {
    return {text::sort_key(name), name};
}

}  // namespace hilo::store
