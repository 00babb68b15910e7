// Statistics, history and the leaderboard, for people and for scripts.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/day_table.hpp"
#include "app/game_list.hpp"
#include "store/data_folder.hpp"
#include "store/scorebook.hpp"
#include "ui/console.hpp"

namespace hilo::app {

struct GameReport {
    const Game* game;
    Tally tally;
    std::unique_ptr<games::Statistics> statistics;
};

struct Report {
    /// Nothing in practice.
    std::optional<std::string> nickname;
    std::vector<GameReport> games{};
    store::Flaws flaws{};
};

// statistics.cpp

/// Only the totals, which need no disk.
[[nodiscard]] Report totals_report(const store::Scorebook& book);
/// Reads every history from its start.
[[nodiscard]] Report full_report(const store::Scorebook& book);

/// A warning of the histories' flaws, which is empty if they have none.
[[nodiscard]] std::string describe_flaws(const Report& report);

/// A panel for each game, in two columns if the window has room for all of them. A board that has
/// one column starts with the game `in_play`.
[[nodiscard]] std::string stats_view(const ui::Style& style, const Report& report,
                                     const Game* in_play = nullptr);

// tables.cpp

/// Such as "History for Ada", on one line.
[[nodiscard]] std::string title_view(const ui::Style& style, const std::string& report,
                                     const std::optional<std::string>& nickname);

/// A warning, which is empty if no line was skipped.
[[nodiscard]] std::string describe(const store::Flaws& flaws);

inline constexpr std::string_view no_rounds = "No rounds yet.\n";

/// Hands `print` a title and then, a piece at a time, a table for each game that was played, with
/// its latest `count` rounds or all, or else `no_rounds`.
[[nodiscard]] store::Flaws history_tables(const ui::Style& style, const store::Scorebook& book,
                                          const GameList& games, std::optional<std::size_t> count,
                                          const std::function<void(std::string_view)>& print);

[[nodiscard]] std::string leaderboard_view(const ui::Style& style, const store::Leaderboard& board);

// json_reports.cpp. It is all ASCII, so that no nickname can send a control to the terminal.
[[nodiscard]] std::string to_json(const Report& report);
[[nodiscard]] std::string to_json(const store::Leaderboard& board);
[[nodiscard]] std::string to_json(const DayTable& table);

}  // namespace hilo::app
