#pragma once

#include <string_view>
#include <vector>

namespace hilo::text {

/// The pieces between separators, empty ones too.
[[nodiscard]] inline std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1) {
        pieces.push_back(text.substr(start, text.find(separator, start) - start));
    }
    return pieces;
}

}  // namespace hilo::text
