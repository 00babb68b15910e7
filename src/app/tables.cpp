// The history and the leaderboard.
#include <fmt/chrono.h>

#include "app/reports.hpp"
#include "platform/process.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"

namespace hilo::app {

using ui::Style;
using ui::Table;
using ui::Tone;

namespace {

/// A narrow window has no room for the time.
bool shows_time(const Style& style) {
    return style.columns >= 60;
}

std::vector<Table::Column> history_columns(const Style& style, const Game& game) {
    std::vector<Table::Column> columns = game.history_columns;
    if (shows_time(style)) columns.insert(columns.begin(), {"Time"});
    return columns;
}

std::vector<Table::Cell> history_row(const Style& style, const Game& game,
                                     const store::Record& record) {
    std::vector<Table::Cell> cells = game.history_row(record);
    if (shows_time(style)) {
        const std::tm time = platform::local_time(record.time.time_since_epoch().count());
        cells.insert(cells.begin(), {fmt::format("{:%F %R}", time)});
    }
    return cells;
}

/// What stands between the history's title and its first table.
std::string extent_view(const Style& style, std::optional<std::size_t> count) {
    const std::string extent =
        count ? fmt::format("Latest rounds, up to {} of each game\n", *count) : "";
    // The board's pages break at blank lines, so one here could leave the title alone.
    return style.board ? extent : extent + '\n';
}

}  // namespace

std::string title_view(const Style& style, const std::string& report,
                       const std::optional<std::string>& nickname) {
    const std::string words = nickname ? report + " for " + *nickname : report;
    return style.line(style.shorten(text::printable(words), style.columns));
}

store::Flaws history_tables(const Style& style, const store::Scorebook& book, const GameList& games,
                            std::optional<std::size_t> count,
                            const std::function<void(std::string_view)>& print) {
    constexpr std::size_t rows_in_a_piece = 500;
    store::Flaws flaws;
    bool any_rounds = false;
    print(title_view(style, "History", book.nickname()));
    for (const Game* game : games) {
        Table table(style, history_columns(style, *game));
        std::size_t rows = 0;
        flaws += book.read(game->format, count, [&](const store::Record& record) {
            if (rows == 0) {
                print(any_rounds ? "\n" : extent_view(style, count));
                print(style.line(game->title, Tone::Strong));
            }
            any_rounds = true;
            table.add(history_row(style, *game, record));
            if (++rows % rows_in_a_piece == 0) print(table.render());
        });
        if (rows > 0) print(table.render());
    }
    if (!any_rounds && flaws.skipped_lines == 0) print(no_rounds);
    return flaws;
}

std::string leaderboard_view(const Style& style, const store::Leaderboard& board) {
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
        table.add({{std::to_string(rank++)},
                   {nickname},
                   {std::to_string(tally.best_streak)},
                   {std::to_string(tally.wins)},
                   {std::to_string(tally.losses)}});
    }
    return style.line("Leaderboard: " + main_game().title, Tone::Strong) + table.render();
}

std::string describe(const store::Flaws& flaws) {
    if (flaws.skipped_lines == 0) return "";
    return fmt::format(
        "Skipped {} of history that could not be read, starting with {}. Correct or "
        "remove such lines to end this warning.",
        text::counted(flaws.skipped_lines, "line"), flaws.first_skipped);
}

}  // namespace hilo::app
