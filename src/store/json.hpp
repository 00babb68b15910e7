// Reading a JSON object's members strictly: nlohmann's own get<int>() accepts 3.7 and true.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <hilo/tally.hpp>

#include "store/errors.hpp"
#include "text/numbers.hpp"

namespace hilo::store {

using Json = nlohmann::json;

/// Throws `Malformed` if the object has no such key.
inline const Json& member(const Json& object, std::string_view key) {
    const auto found = object.find(std::string(key));
    if (found == object.end()) throw Malformed(fmt::format("\"{}\" is missing", key));
    return *found;
}

/// Takes `25`, `25.0` or `"25"`, up to `Tally::limit` on either side of zero.
inline std::optional<std::int64_t> whole_number(const Json& value) {
    if (value.is_string()) {
        return text::parse_integer(value.get_ref<const std::string&>(), -Tally::limit,
                                   Tally::limit);
    }
    if (!value.is_number()) return std::nullopt;
    // A double holds every such number exactly, and rounds no other integer into their range.
    const auto number = value.get<double>();
    if (std::abs(number) > Tally::limit || number != std::trunc(number)) return std::nullopt;
    return static_cast<std::int64_t>(number);
}

/// Throws `Malformed`, which names the `key`.
inline std::int64_t as_count(std::string_view key, const Json& value) {
    if (const auto count = whole_number(value); count && *count >= 0) return *count;
    const bool quotable = value.is_primitive() && !value.is_string();
    throw Malformed(fmt::format("\"{}\" is {}not a whole number from 0 to {}", key,
                                quotable ? value.dump() + ", " : "", Tally::limit));
}

}  // namespace hilo::store
