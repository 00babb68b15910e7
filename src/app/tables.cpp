// The history and the leaderboard.
#include <algorithm>

#include <fmt/chrono.h>

#include "app/reports.hpp"
#include "platform/process.hpp"
#include "text/numbers.hpp"

namespace hilo::app {

using ui::Style;
using ui::Table;
using ui::Tone;

namespace {

/// The columns of a game's history that a window has room for.
class HistoryLayout {
public:
    HistoryLayout(const Style& style, const Game& game)
        : game_(&game), columns_(game.history_columns) {
        if (style.columns >= 60) {
            time_format_ = "{:%F %R}";
            columns_.insert(columns_.begin(), {"Time"});
        } else if (game.narrow_history == games::NarrowHistory::WithoutLastColumn) {
            time_format_ = "{:%m-%d}";
            columns_.insert(columns_.begin(), {"Date"});
            columns_.pop_back();
        }
    }

    [[nodiscard]] const std::vector<Table::Column>& columns() const { return columns_; }

    [[nodiscard]] std::vector<Table::Cell> row(const store::Record& record) const {
        std::vector<Table::Cell> cells = game_->history_row(record);
        if (!time_format_.empty()) {
            const std::tm time = platform::local_time(record.time.time_since_epoch().count());
            cells.insert(cells.begin(), {fmt::format(fmt::runtime(time_format_), time)});
        }
        cells.resize(columns_.size());
        return cells;
    }

private:
    const Game* game_;
    std::vector<Table::Column> columns_;
    std::string_view time_format_;
};

}  // namespace

store::Flaws history_tables(const Style& style, const store::Scorebook& book, const GameList& games,
                            std::optional<std::size_t> count,
                            const std::function<void(std::string_view)>& print) {
    constexpr std::size_t rows_in_a_piece = 500;
    store::Flaws flaws;
    bool any_rounds = false;
    for (const Game* game : games) {
        const HistoryLayout layout(style, *game);
        Table table(style, layout.columns());
        std::size_t rows = 0;
        flaws += book.read(game->format, count, [&](const store::Record& record) {
            if (rows == 0) print((any_rounds ? "\n" : "") + style.line(game->title, Tone::Strong));
            any_rounds = true;
            table.add(layout.row(record));
            if (++rows % rows_in_a_piece == 0) print(table.render());
        });
        if (rows > 0) print(table.render());
    }
    if (!any_rounds && flaws.skipped_lines == 0) print(no_rounds);
    return flaws;
}

std::string leaderboard_view(const Style& style, const store::Leaderboard& board, int most_rows) {
    if (board.ranked.empty()) {
        return board.unreadable.empty() ? "No profiles yet. Play a game to make one.\n" : "";
    }
    using enum Table::Align;
    Table table(style, {{"#", Right},
                        {"Nickname", Flexible},
                        {style.columns < 60 ? "Best" : "Best Streak", Right},
                        {"Wins", Right},
                        {"Losses", Right}});
    for (int rank = 1; const auto& [file, nickname, tally] : board.ranked) {
        if (rank > most_rows) break;
        table.add({{std::to_string(rank++)},
                   {nickname},
                   {std::to_string(tally.best_streak)},
                   {std::to_string(tally.wins)},
                   {std::to_string(tally.losses)}});
    }
    const auto hidden = std::ssize(board.ranked) - std::max(most_rows, 0);
    return style.line("Leaderboard: " + main_game().title, Tone::Strong) + table.render() +
           (hidden > 0 ? fmt::format("and {} more, by number or nickname\n", hidden) : "");
}

std::string describe(const store::Flaws& flaws) {
    if (flaws.skipped_lines == 0) return "";
    return fmt::format(
        "Skipped {} of history that could not be read, starting with {}. Correct or "
        "remove such lines to end this warning.",
        text::counted(flaws.skipped_lines, "line"), flaws.first_skipped);
}

}  // namespace hilo::app
