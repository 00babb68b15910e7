#include "store/json_reports.hpp"

#include "store/format/json.hpp"
#include "text/numbers.hpp"

namespace hilo::store {
namespace {

Json totals(const Tally& tally) {
    const std::int64_t played = tally.wins + tally.losses;
    return {
        {"wins", tally.wins},
        {"losses", tally.losses},
        {"winPercentage", played > 0 ? Json(text::per_mille(tally.wins, played) / 10.0) : Json()},
        {"currentStreak", tally.streak},
        {"bestStreak", tally.best_streak}};
}

std::string printed(const Json& report) {
    // A path need not be valid UTF-8.
    return report.dump(2, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string json_report(const Statistics& statistics) {
    Json higher_lower = totals(statistics.tallies.higher_lower);
    higher_lower["recordedRounds"] = statistics.insights.calls;
    higher_lower["bestCalls"] = statistics.insights.good_calls;
    higher_lower["expectedWins"] = statistics.insights.expected_wins();
    higher_lower["luck"] = statistics.insights.luck();
    return printed({{"nickname", statistics.nickname.value_or("")},
                    {"higherLower", higher_lower},
                    {"guess", totals(statistics.tallies.guess)}});
}

std::string json_report(const Leaderboard& leaderboard) {
    Json report = Json::array();
    for (const auto& [file, nickname, tally] : leaderboard.ranked) {
        report.push_back({{"nickname", nickname},
                          {"wins", tally.wins},
                          {"losses", tally.losses},
                          {"bestStreak", tally.best_streak},
                          {"file", file.string()}});
    }
    return printed(report);
}

}  // namespace hilo::store
