#include "store/insights.hpp"

#include <hilo/odds.hpp>

namespace hilo::store {

void Insights::add(const Round& round) {
    const bool won = result_of(round) == Result::Win;
    if (const auto* game = std::get_if<GuessRound>(&round)) {
        if (won) ++wins_by_attempts[static_cast<int>(game->guesses.size())];
        return;
    }
    const auto& outcome = std::get<CallOutcome>(round);
    ++calls;
    if (won) ++calls_won;
    if (is_good_call(outcome.previous, outcome.call)) ++good_calls;
    expected_hundredths += chance_of_call(outcome.previous, outcome.call).wins;
    latest.push_back(outcome.result);
    if (latest.size() > latest_kept) latest.pop_front();
}

double Insights::expected_wins() const {
    return static_cast<double>(expected_hundredths) / 100;
}

double Insights::luck() const {
    return static_cast<double>(calls_won * 100 - expected_hundredths) / 100;
}

}  // namespace hilo::store
