#include "app/day_table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/clock.hpp"
#include "text/display.hpp"

namespace hilo::app {
namespace {

/// Equal runs share a rank, and stand in the order of their nicknames.
void put_in_rank(std::vector<DayTable::Row>& rows) {
    std::ranges::sort(rows, [](const DayTable::Row& a, const DayTable::Row& b) {
        if (a.entry.merit != b.entry.merit) return a.entry.merit > b.entry.merit;
        return a.nickname < b.nickname;
    });
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool tied = i > 0 && rows[i].entry.merit == rows[i - 1].entry.merit;
        rows[i].rank = tied ? rows[i - 1].rank : static_cast<int>(i) + 1;
    }
}

std::string not_played(const ui::Style& style, const std::string& nickname, games::Date date) {
    return '\n' + style.line(nickname + (date != today() ? " has not finished that run."
                                                         : "'s run is still to play."));
}

}  // namespace

DayTable read_day(const ui::Style& style, const store::DataFolder& folder, games::Date date,
                  const store::Path& current) {
    const Game& game = daily_game();
    DayTable table{date};
    for (const store::Path& file : folder.profile_files()) {
        try {
            const store::Scorebook book({&game.format}, {{folder.path(), file}});
            const std::string nickname = book.nickname().value_or("");
            const auto read = [&](const store::RecordVisitor& visit) {
                table.skipped += book.read(game.format, std::nullopt, visit);
            };
            const auto entry = game.daily->day_entry(style, date, read);
            if (entry) table.rows.push_back({nickname, *entry});
            if (file == current) {
                table.own_lines = entry ? entry->to_share : not_played(style, nickname, date);
            }
        } catch (const std::runtime_error& error) {
            table.problems.emplace_back(error.what());
        }
    }
    put_in_rank(table.rows);
    return table;
}

std::string day_view(const ui::Style& style, const DayTable& table) {
    const std::string heading = daily_game().title + ", " + games::date_as_text(table.date);
    if (table.rows.empty()) {
        return style.line(heading, ui::Tone::Strong) + "Nobody has finished this run.\n" +
               table.own_lines;
    }

    // The marks stand beside each row, or below it in a narrow window.
    const bool narrow = style.columns < 70;
    const std::string before_marks = narrow ? "\n   " : "  ";
    ui::Style left_of_marks = style;
    if (!narrow) {
        left_of_marks.columns -= ui::painted_width(before_marks + table.rows.front().entry.marks);
    }

    using enum ui::Table::Align;
    std::vector<ui::Table::Column> columns = daily_game().daily->day_columns(narrow);
    columns.insert(columns.begin(), {{"#", Right}, {"Nickname", Flexible}});
    ui::Table figures(left_of_marks, columns);
    for (const auto& [nickname, entry, rank] : table.rows) {
        std::vector<ui::Table::Cell> cells = entry.cells;
        cells.insert(cells.begin(), {{std::to_string(rank)}, {nickname}});
        figures.add(std::move(cells));
    }
    const std::string rendered = figures.render();
    const auto lines = text::split(rendered, '\n');

    std::string view =
        style.line(heading + ", " + table.rows.front().entry.shared, ui::Tone::Strong);
    view += fmt::format("{}\n", lines.front());
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        view += fmt::format("{}{}{}\n", lines[i + 1], before_marks, table.rows[i].entry.marks);
    }
    return view + table.own_lines;
}

}  // namespace hilo::app
