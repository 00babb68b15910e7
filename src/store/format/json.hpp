// A stricter front to nlohmann/json, which by itself keeps only the last of two equal keys, stops
// at a NUL byte, overflows the stack on deep nesting and explains itself to programmers.
#pragma once

#include <cstdint>
#include <string_view>

#include <nlohmann/json.hpp>

#include "store/format/malformed.hpp"

namespace hilo::store {

using Json = nlohmann::ordered_json;

/// Reads one object, with comments allowed. Throws `Malformed`.
[[nodiscard]] Json parse_object(std::string_view text);

/// The value of `25`, `25.0` or `"25"`. Throws `Malformed`, with a phrase such as "is negative",
/// for anything that is not a whole number from `min` to `max`.
[[nodiscard]] std::int64_t whole_number(const Json& value, std::int64_t min, std::int64_t max);

}  // namespace hilo::store
