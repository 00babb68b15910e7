// A record as a line of text. No function here takes or gives the line's ending.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "store/round.hpp"

namespace hilo::store {

/// What a line of a history is when it is not a record.
enum class NoRecord { Blank, Unreadable, NewerVersion };

[[nodiscard]] std::variant<Record, NoRecord> parse_record(std::string_view line, Game game);

[[nodiscard]] std::string json_line(const Record& record);

/// Cells never need quoting: `parse_record` lets no free text into a record.
[[nodiscard]] std::string csv_line(const Record& record);
[[nodiscard]] std::string csv_header(Game game);

[[nodiscard]] std::string_view name_of(Call call);
[[nodiscard]] std::string_view name_of(Result result);

/// Now, as a record's `time`.
[[nodiscard]] std::string current_time();

}  // namespace hilo::store
