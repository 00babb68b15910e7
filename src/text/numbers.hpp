// Numbers as people type and read them.
#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace hilo::text {

/// Decimal digits with an optional sign and nothing else, if the value is within the bounds.
template <std::integral Integer>
[[nodiscard]] std::optional<Integer> parse_integer(
    std::string_view text, Integer min = std::numeric_limits<Integer>::min(),
    Integer max = std::numeric_limits<Integer>::max()) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Integer value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    if (value < min || value > max) return std::nullopt;
    return value;
}

/// `part` of `whole` in tenths of a percent, halves rounded up. Exact for a part up to 2^53.
[[nodiscard]] constexpr int per_mille(std::int64_t part, std::int64_t whole) {
    const auto top = static_cast<std::uint64_t>(part);
    const auto bottom = static_cast<std::uint64_t>(whole);
    return static_cast<int>((top * 2000 + bottom) / (bottom * 2));
}

/// "1 attempt", "3 attempts"; `plural` is for nouns that take more than an "s".
[[nodiscard]] inline std::string counted(std::int64_t count, const std::string& noun,
                                         const std::string& plural = "") {
    if (count == 1) return "1 " + noun;
    return std::to_string(count) + " " + (plural.empty() ? noun + "s" : plural);
}

}  // namespace hilo::text
