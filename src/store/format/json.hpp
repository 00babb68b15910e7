// A stricter front to nlohmann/json, which by itself keeps only the last of two equal keys, stops
// at a NUL byte, overflows the stack on deep nesting and explains itself to programmers.
#pragma once

#include <string_view>

#include <nlohmann/json.hpp>

#include "store/format/malformed.hpp"

namespace hilo::store {

using Json = nlohmann::ordered_json;

/// Reads one object, with comments allowed. Throws `Malformed`.
[[nodiscard]] Json parse_object(std::string_view text);

}  // namespace hilo::store
