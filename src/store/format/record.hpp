// A record as a line of text. No function here takes or gives the line's ending.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "store/round.hpp"

namespace hilo::store {

/// Thrown for a record with a higher "v".
struct NewerVersion : std::exception {};

/// Nothing for a blank line. Throws `Malformed` or `NewerVersion`.
[[nodiscard]] std::optional<Record> parse_record(std::string_view line, Game game);

[[nodiscard]] std::string json_line(const Record& record);

/// Cells never need quoting: `parse_record` lets no free text into a record.
[[nodiscard]] std::string csv_line(const Record& record);
[[nodiscard]] std::string csv_header(Game game);

[[nodiscard]] std::string_view name_of(Call call);
[[nodiscard]] std::string_view name_of(Result result);

/// Now, as a record's `time`.
[[nodiscard]] std::string current_time();

}  // namespace hilo::store
