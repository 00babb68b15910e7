// The lines below today's table: who led yesterday, and who won the most days of the week.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/day_table.hpp"
#include "store/nickname.hpp"

namespace hilo::app {
namespace {

/// A player's figure, such as a score.
struct Placing {
    std::string nickname;
    int figure = 0;
};

/// Each line has everyone who ranks this well or better.
constexpr int lowest_rank = 3;

std::vector<Placing> yesterdays_leaders(const DayTable& table) {
    const auto yesterday = table.last_week.find(table.date - std::chrono::days(1));
    if (yesterday == table.last_week.end()) return {};
    std::vector<Placing> leaders;
    for (const DayTable::Row& row : yesterday->second) {
        if (row.rank <= lowest_rank) leaders.push_back({row.nickname, row.entry.score});
    }
    return leaders;
}

/// A day is won by each profile of rank 1, if at least two finished it.
std::map<std::string, int> days_won(const DayTable& table) {
    std::map<std::string, int> days;
    for (const auto& [day, rows] : table.last_week) {
        if (rows.size() < 2) continue;
        for (const DayTable::Row& row : rows) {
            if (row.rank == 1) ++days[row.nickname];
        }
    }
    return days;
}

std::vector<Placing> weeks_leaders(const DayTable& table) {
    std::vector<Placing> leaders;
    for (const auto& [nickname, days] : days_won(table)) leaders.push_back({nickname, days});
    std::ranges::sort(leaders, {}, [](const Placing& leader) {
        return std::pair(-leader.figure, store::name_order(leader.nickname));
    });
    if (leaders.size() > lowest_rank) {
        const int fewest = leaders[lowest_rank - 1].figure;
        std::erase_if(leaders, [&](const Placing& leader) { return leader.figure < fewest; });
    }
    return leaders;
}

/// Such as "Yesterday: Ada 31, Bob 24". A narrow window never parts a nickname from its figure.
std::string leaders_view(const ui::Style& style, const std::string& label,
                         const std::vector<Placing>& leaders) {
    if (leaders.empty()) return "";
    const std::size_t named = std::min<std::size_t>(leaders.size(), 6);
    std::vector<std::string> pieces;
    for (std::size_t i = 0; i < named; ++i) {
        const std::string name = style.before_figures(leaders[i].nickname, style.columns / 2);
        pieces.push_back(style.paint(
            fmt::format(" {} {}{}", name, leaders[i].figure, i + 1 < named ? "," : "")));
    }
    if (named < leaders.size()) {
        pieces.push_back(fmt::format(" and {} more", leaders.size() - named));
    }

    std::string view;
    std::string line = label;
    for (const std::string& piece : pieces) {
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
    const std::string lines = leaders_view(style, "Yesterday:", yesterdays_leaders(table)) +
                              leaders_view(style, "Days won, last 7:", weeks_leaders(table));
    return lines.empty() ? "" : '\n' + lines;
}

}  // namespace hilo::app
