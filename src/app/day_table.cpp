#include "app/day_table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/clock.hpp"
#include "store/nickname.hpp"
#include "store/profile_names.hpp"
#include "text/display.hpp"

namespace hilo::app {
namespace {

using Rows = std::vector<DayTable::Row>;
using Viewer = DayTable::Viewer;

/// The lesser ranks higher.
std::pair<int, double> rank_key(const DayTable::Row& row) {
    return {-row.entry.score, row.entry.given_away};
}

/// Equal runs share a rank, and stand in the order of their nicknames.
void put_in_rank(Rows& rows) {
    std::ranges::sort(rows, {}, [](const DayTable::Row& row) {
        return std::pair(rank_key(row), store::name_order(row.nickname));
    });
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool tied = i > 0 && rank_key(rows[i]) == rank_key(rows[i - 1]);
        rows[i].rank = tied ? rows[i - 1].rank : static_cast<int>(i) + 1;
    }
}

void add_rows(DayTable& table, const std::string& nickname,
              const std::map<games::Date, games::DayEntry>& entries) {
    for (const auto& [day, entry] : entries) {
        Rows& rows = day == table.date ? table.rows : table.last_week[day];
        rows.push_back({nickname, entry});
    }
}

/// What follows the nickname of a profile that has no row.
std::string not_finished(const store::Scorebook& book, games::Date date) {
    if (date != today()) return " has not finished that run.";
    const bool is_begun = progress_today(book).moves > 0;
    return is_begun ? "'s run is still to finish." : "'s run is still to play.";
}

bool is_narrow(const ui::Style& style) {
    return style.columns < 70;
}

std::string with_decimals(double points, int decimals) {
    return fmt::format("{:.{}f}", points, decimals);
}

/// Two, or as many as it takes to tell the ranks apart. Nothing if the scores alone decide them.
std::optional<int> decimals_given_away(const Rows& rows) {
    std::optional<int> most;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const games::DayEntry& above = rows[i - 1].entry;
        const games::DayEntry& below = rows[i].entry;
        if (above.score != below.score || rows[i - 1].rank == rows[i].rank) continue;
        int decimals = most.value_or(2);
        while (with_decimals(above.given_away, decimals) ==
               with_decimals(below.given_away, decimals)) {
            ++decimals;
        }
        most = decimals;
    }
    return most;
}

std::string figures_view(const ui::Style& style, const Rows& rows, bool narrow) {
    using enum ui::Table::Align;
    const std::optional<int> decimals = decimals_given_away(rows);
    const bool short_headings = narrow || (decimals && style.columns < 58);
    std::vector<ui::Table::Column> columns = daily_game().daily->day_columns(short_headings);
    columns.insert(columns.begin(), {{"#", Right}, {"Nickname", Flexible}});
    if (decimals) columns.push_back({short_headings ? "Given" : "Given Away", Right});
    ui::Table figures(style, columns);
    for (const auto& [nickname, entry, rank] : rows) {
        std::vector<ui::Table::Cell> cells = entry.cells;
        cells.insert(cells.begin(), {{std::to_string(rank)}, {nickname}});
        if (decimals) cells.push_back({with_decimals(entry.given_away, *decimals)});
        figures.add(std::move(cells));
    }
    return figures.render();
}

/// The marks stand beside each row, or below it in a narrow window.
std::string figures_and_marks_view(const ui::Style& style, const Rows& rows) {
    const bool narrow = is_narrow(style);
    const std::string before_marks = narrow ? "\n   " : "  ";
    ui::Style left_of_marks = style;
    if (!narrow) {
        left_of_marks.columns -= ui::painted_width(before_marks + rows.front().entry.marks);
    }

    const std::string figures = figures_view(left_of_marks, rows, narrow);
    const auto lines = text::split(figures, '\n');
    std::string view = fmt::format("{}\n", lines.front());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        view += fmt::format("{}{}{}\n", lines[i + 1], before_marks, rows[i].entry.marks);
    }
    return view;
}

std::string why_no_marks(const ui::Style& style, const DayTable& table) {
    if (style.plain || table.viewer == Viewer::Nobody) return "";
    return table.date == today() ? "The marks are hidden until you finish.\n"
                                 : "The marks are hidden.\n";
}

std::string ranking_view(const ui::Style& style, const DayTable& table) {
    const std::string heading = daily_game().title + ", " + games::date_as_text(table.date);
    if (table.rows.empty()) {
        return style.line(heading, ui::Tone::Strong) + "Nobody has finished this run.\n";
    }
    const std::string title =
        style.line(heading + ", " + table.rows.front().entry.shared, ui::Tone::Strong);
    const std::string tie_rule =
        decimals_given_away(table.rows) ? "Ties go to the fewest points given away.\n" : "";
    // Plain output is what people paste, so it never has marks.
    if (table.viewer == Viewer::Finisher && !style.plain) {
        return title + figures_and_marks_view(style, table.rows) + tie_rule;
    }
    return title + figures_view(style, table.rows, is_narrow(style)) + tie_rule +
           why_no_marks(style, table);
}

}  // namespace

games::RunProgress progress_today(const store::Scorebook& book) {
    const Game& game = daily_game();
    const auto look_back = [&](const auto& visit) { book.look_back(game.format, visit); };
    return game.daily->glance(today(), look_back, book.unfinished(game.format));
}

DayTable read_day(const ui::Style& style, const store::DataFolder& folder, games::Date date,
                  const store::Path& current) {
    const Game& game = daily_game();
    const games::Date first = date == today() ? date - std::chrono::weeks(1) : date;
    DayTable table{date};
    const std::vector<store::Path> files = folder.profile_files();
    const std::map<store::Path, std::string> strays = stray_copies(folder, folder.leaderboard());
    for (const store::Path& file : files) {
        if (file == current) table.viewer = Viewer::Player;
        try {
            const store::Scorebook book({&game.format}, {{folder.path(), file}});
            const std::string nickname = book.nickname().value_or("");
            const auto read = [&](const store::RecordVisitor& visit) {
                table.flaws += book.read(game.format, std::nullopt, visit);
            };
            const auto entries = game.daily->day_entries(style, first, date, read);
            if (!strays.contains(file)) {
                add_rows(table, nickname, entries);
            } else if (!entries.empty()) {
                table.stray_warnings.push_back(strays.at(file));
            }
            if (file != current) continue;
            if (entries.contains(date)) {
                table.viewer = Viewer::Finisher;
                table.own_lines = entries.at(date).to_share;
            } else {
                table.own_lines = '\n' + style.line(nickname + not_finished(book, date));
            }
        } catch (const std::runtime_error& error) {
            table.problems.emplace_back(error.what());
        }
    }
    if (files.empty()) {
        table.own_lines = '\n' + style.line("There is no profile yet in " + folder.path().string());
    } else if (table.viewer == Viewer::Nobody) {
        table.own_lines = "\nFor your own run, add --profile NAME.\n";
    }
    put_in_rank(table.rows);
    for (auto& [day, rows] : table.last_week) put_in_rank(rows);
    return table;
}

std::string day_view(const ui::Style& style, const DayTable& table) {
    return ranking_view(style, table) + table.own_lines + week_view(style, table);
}

}  // namespace hilo::app
