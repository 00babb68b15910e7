#include "app/views/history_view.hpp"

#include <utility>
#include <vector>

#include <fmt/ranges.h>

#include "app/views/number_line.hpp"
#include "app/views/tally_view.hpp"
#include "store/format/record.hpp"

namespace hilo::app {
namespace {

std::vector<Table::Column> history_columns(store::Game game, bool with_time) {
    using enum Table::Align;
    std::vector<Table::Column> columns;
    if (with_time) columns.push_back({"Time (UTC)"});
    if (game == store::Game::Guess) {
        columns.insert(columns.end(),
                       {{"Range"}, {"Secret", Right}, {"Result"}, {"Guesses", Flexible}});
    } else {
        columns.insert(
            columns.end(),
            {{"Number", Right}, {"Call"}, {"Next", Right}, {"Result"}, {"Streak", Right}});
    }
    return columns;
}

std::vector<Table::Cell> history_row(const store::Record& record, bool with_time) {
    std::vector<Table::Cell> row;
    if (with_time) row.push_back({record.time.substr(0, 10) + ' ' + record.time.substr(11, 5)});
    const Result result = store::result_of(record.round);
    const Table::Cell result_cell{std::string(store::name_of(result)), tone_of(result)};
    if (const auto* game = std::get_if<store::GuessRound>(&record.round)) {
        row.insert(row.end(), {{range_in_words(game->challenge.range)},
                               {std::to_string(game->secret)},
                               result_cell,
                               {fmt::to_string(fmt::join(game->guesses, " "))}});
    } else {
        const auto& call = std::get<CallOutcome>(record.round);
        row.insert(row.end(), {{std::to_string(call.previous)},
                               {std::string(store::name_of(call.call))},
                               {std::to_string(call.next)},
                               result_cell,
                               {std::to_string(record.tally.streak)}});
    }
    return row;
}

}  // namespace

HistoryView::HistoryView(const terminal::Look& look, store::Game game)
    : shows_time_(look.columns >= 60),
      table_(look, history_columns(game, shows_time_)),
      title_(look.line(title_of(game), terminal::Tone::Strong)) {}

std::string HistoryView::add(const store::Record& record) {
    constexpr std::size_t batch_size = 500;
    empty_ = false;
    table_.add(history_row(record, shows_time_));
    return table_.waiting_rows() < batch_size ? "" : finish();
}

std::string HistoryView::finish() {
    return std::exchange(title_, "") + (empty_ ? "No rounds yet.\n" : table_.render());
}

}  // namespace hilo::app
