// The lines below today's table: who led yesterday, and who won the most days of the week.
#include <algorithm>

#include <fmt/format.h>

#include "app/day_table.hpp"

namespace hilo::app {
namespace {

/// A player's figure, such as a score.
struct Placing {
    std::string nickname;
    int figure = 0;
};

std::vector<Placing> yesterdays_scores(const DayTable& table) {
    const auto yesterday = table.last_week.find(table.date - std::chrono::days(1));
    if (yesterday == table.last_week.end()) return {};
    std::vector<Placing> scores;
    for (const DayTable::Row& row : yesterday->second) {
        scores.push_back({row.nickname, row.entry.score});
    }
    return scores;
}

/// Most first. A day is won by each profile of rank 1, if at least two finished it.
std::vector<Placing> days_won(const DayTable& table) {
    std::map<store::Path, Placing> winners;
    for (const auto& [day, rows] : table.last_week) {
        if (rows.size() < 2) continue;
        for (const DayTable::Row& row : rows) {
            if (row.rank > 1) break;
            winners[row.profile].nickname = row.nickname;
            ++winners[row.profile].figure;
        }
    }
    std::vector<Placing> placings;
    placings.reserve(winners.size());
    for (const auto& [profile, placing] : winners) placings.push_back(placing);
    std::ranges::sort(placings, {}, [](const Placing& placing) {
        return std::pair(-placing.figure, placing.nickname);
    });
    return placings;
}

/// Such as "Yesterday: Ada 31, Bob 24". A narrow window never parts a nickname from its figure.
std::string first_three_view(const ui::Style& style, const std::string& label,
                             const std::vector<Placing>& placings) {
    if (placings.empty()) return "";
    const std::size_t count = std::min<std::size_t>(placings.size(), 3);
    std::string view;
    std::string line = label;
    for (std::size_t i = 0; i < count; ++i) {
        const std::string name = style.before_figures(placings[i].nickname, style.columns / 2);
        const std::string piece = style.paint(
            fmt::format(" {} {}{}", name, placings[i].figure, i + 1 < count ? "," : ""));
        if (ui::painted_width(line + piece) > style.columns) {
            view += line + '\n';
            line = " ";
        }
        line += piece;
    }
    return view + line + '\n';
}

}  // namespace

std::string week_view(const ui::Style& style, const DayTable& table) {
    const std::string lines = first_three_view(style, "Yesterday:", yesterdays_scores(table)) +
                              first_three_view(style, "Days won, last 7:", days_won(table));
    return lines.empty() ? "" : '\n' + lines;
}

}  // namespace hilo::app
