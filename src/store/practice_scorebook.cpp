#include "store/practice_scorebook.hpp"

#include <algorithm>

#include "store/format/record.hpp"

namespace hilo::store {

void PracticeScorebook::add(const Round& round) {
    const Game game = game_of(round);
    standings_[game] = standings_[game].after(round);
    insights_.add(round);
    latest_[game].push_back({current_time(), round, standings_[game].tally});
    if (latest_[game].size() > Insights::latest_kept) latest_[game].pop_front();
}

Statistics PracticeScorebook::statistics() {
    Statistics statistics = totals();
    statistics.insights = insights_;
    return statistics;
}

Skipped PracticeScorebook::read_history(Game game, std::optional<std::size_t> count,
                                        const RecordVisitor& visit) const {
    const std::deque<Record>& records = latest_[game];
    const std::size_t shown = std::min(records.size(), count.value_or(records.size()));
    for (std::size_t i = records.size() - shown; i < records.size(); ++i) visit(records[i]);
    return {};
}

}  // namespace hilo::store
