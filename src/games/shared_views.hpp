// What several games say in the same way.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <hilo/odds.hpp>
#include <hilo/tally.hpp>

#include "store/record.hpp"
#include "ui/table.hpp"

namespace hilo::games {

[[nodiscard]] ui::Tone tone_of(Result result);
[[nodiscard]] ui::Table::Cell result_cell(Result result);
/// A tick or a cross.
[[nodiscard]] std::string mark_of(const ui::Style& style, Result result);

/// "↑=higher" and "↓=lower".
[[nodiscard]] std::vector<std::string> arrow_hints(const ui::Style& style);

/// After a result.
[[nodiscard]] std::string streak_view(const ui::Style& style, const store::Standing& standing);

/// ✓✗✓, or in plain mode "win, loss, win".
[[nodiscard]] std::string results_strip(const ui::Style& style, const std::vector<Result>& results);

[[nodiscard]] std::string coach_line(const ui::Style& style, const std::string& words);

/// The current number from 0 to 100, its place on a line and, with the coach, each call's chance.
[[nodiscard]] std::string current_number_view(const ui::Style& style, int current,
                                              std::optional<int> previous, bool coach);

/// One line of the statistics, with the values aligned.
[[nodiscard]] std::string figure_line(const ui::Style& style, std::string_view label,
                                      const std::string& value);

/// "70%" when a percentage is exact, and otherwise "3 in 7 (42.9%)".
[[nodiscard]] std::string chance_in_words(Chance chance);

/// "67.6%"
[[nodiscard]] std::string percentage(std::int64_t part, std::int64_t whole);

}  // namespace hilo::games
