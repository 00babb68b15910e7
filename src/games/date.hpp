#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "text/numbers.hpp"

namespace hilo::games {

/// In the player's time zone.
using Date = std::chrono::local_days;

/// 20261225
[[nodiscard]] inline int date_as_number(Date date) {
    const std::chrono::year_month_day parts(date);
    return int{parts.year()} * 10000 +
           static_cast<int>(unsigned{parts.month()} * 100 + unsigned{parts.day()});
}

/// Nothing if there is no such day.
[[nodiscard]] inline std::optional<Date> date_from_number(int number) {
    const auto date = std::chrono::year(number / 10000) / (number / 100 % 100) / (number % 100);
    return date.ok() ? std::optional(Date(date)) : std::nullopt;
}

/// "2026-12-25"
[[nodiscard]] inline std::string date_as_text(Date date) {
    const int number = date_as_number(date);
    return fmt::format("{:04}-{:02}-{:02}", number / 10000, number / 100 % 100, number % 100);
}

/// Takes only what `date_as_text` gives.
[[nodiscard]] inline std::optional<Date> date_from_text(std::string_view text) {
    std::string digits(text);
    std::erase(digits, '-');
    const auto date = date_from_number(text::parse_integer(digits, 0, 9999'12'31).value_or(0));
    return date && date_as_text(*date) == text ? date : std::nullopt;
}

}  // namespace hilo::games
