// The statistics screen.
#include <algorithm>

#include <fmt/ranges.h>

#include "app/clock.hpp"
#include "app/reports.hpp"
#include "games/shared_views.hpp"
#include "text/display.hpp"

namespace hilo::app {
namespace {

using ui::Style;
using ui::Tone;

constexpr int panel_width = 38;
constexpr int panel_gap = 3;

std::string panel_view(const Style& style, const GameReport& report) {
    const auto figure = [&](std::string_view label, const auto& value) {
        return games::figure_line(style, label, fmt::to_string(value));
    };
    const auto [wins, losses, streak, best_streak] = report.tally;
    if (wins + losses == 0 && report.game != &main_game()) {
        return style.paint(report.game->title, Tone::Strong) + ": not played yet\n";
    }
    const std::string& what_wins = report.game->what_wins;
    return style.paint(report.game->title, Tone::Strong) +
           (what_wins.empty() ? "\n" : " (" + what_wins + ")\n") + figure("Total Wins:", wins) +
           figure("Total Losses:", losses) +
           figure("Win Percentage:", games::percentage(wins, wins + losses)) +
           figure("Current Streak:", streak) + figure("Best Streak:", best_streak) +
           report.statistics->view(style);
}

std::string side_by_side(std::string_view left_column, std::string_view right_column) {
    auto left = text::split(left_column, '\n');
    auto right = text::split(right_column, '\n');
    const std::size_t rows = std::max(left.size(), right.size()) - 1;
    left.resize(rows);
    right.resize(rows);
    std::string view;
    for (std::size_t i = 0; i < rows; ++i) {
        const int padding =
            right[i].empty() ? 0 : panel_width + panel_gap - ui::painted_width(left[i]);
        view += fmt::format("{}{}{}\n", left[i], text::repeat(" ", padding), right[i]);
    }
    return view;
}

/// Each panel goes to the shorter column.
std::string two_columns_view(const Style& style, const Report& report) {
    std::string left;
    std::string right;
    for (const GameReport& part : report.games) {
        const bool goes_right = std::ranges::count(right, '\n') < std::ranges::count(left, '\n');
        std::string& column = goes_right ? right : left;
        if (!column.empty()) column += '\n';
        column += ui::wrap(panel_view(style, part), panel_width);
    }
    return side_by_side(left, right);
}

std::string one_column_view(const Style& style, const Report& report, const Game* first) {
    std::vector<std::string> panels;
    for (const GameReport& part : report.games) {
        panels.insert(part.game == first ? panels.begin() : panels.end(), panel_view(style, part));
    }
    return ui::wrap(fmt::format("{}", fmt::join(panels, "\n")), style.columns);
}

}  // namespace

Report totals_report(const store::Scorebook& book) {
    Report report{book.nickname()};
    for (const Game* game : all_games()) {
        report.games.push_back(
            {game, book.standing(game->format).tally, game->make_statistics(today())});
    }
    return report;
}

Report full_report(const store::Scorebook& book) {
    Report report = totals_report(book);
    for (const GameReport& part : report.games) {
        report.flaws +=
            book.read(part.game->format, std::nullopt,
                      [&](const store::Record& record) { part.statistics->add(record); });
    }
    return report;
}

std::string describe_flaws(const Report& report) {
    std::string skipped = describe(report.flaws);
    if (report.flaws.breaks_in_totals.empty()) return skipped;
    return fmt::format(
        "{}{}The totals go back at {}, as when two histories are joined. Those shown are "
        "the last line's.",
        skipped, skipped.empty() ? "" : " ", fmt::join(report.flaws.breaks_in_totals, " and at "));
}

std::string stats_view(const Style& style, const Report& report, const Game* in_play) {
    std::string title = title_view(style, "Statistics", report.nickname);
    // The board's pages break at blank lines, so one here could leave the title alone.
    if (!style.board) title += '\n';

    if (!style.plain && style.columns > 2 * panel_width + panel_gap) {
        std::string view = title + two_columns_view(style, report);
        // Two columns cannot be broken into pages without cutting a panel.
        if (!style.board || std::ranges::count(view, '\n') <= style.rows) return view;
    }
    return title + one_column_view(style, report, style.board ? in_play : nullptr);
}

}  // namespace hilo::app
