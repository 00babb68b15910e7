#include <nlohmann/json.hpp>

#include "app/reports.hpp"
#include "text/numbers.hpp"

namespace hilo::app {
namespace {

using nlohmann::ordered_json;

std::string dump(const ordered_json& json) {
    // A path need not be valid UTF-8.
    return json.dump(2, ' ', /*ensure_ascii=*/true, ordered_json::error_handler_t::replace) + '\n';
}

void add_figures(ordered_json& object, const games::Figures& figures) {
    for (const auto& [key, figure] : figures) {
        object[key] = std::visit([](const auto& value) { return ordered_json(value); }, figure);
    }
}

}  // namespace

std::string to_json(const Report& report) {
    ordered_json json{{"nickname", report.nickname.value_or("")}};
    for (const auto& [game, tally, statistics] : report.games) {
        const std::int64_t played = tally.wins + tally.losses;
        ordered_json& figures = json[game->json_key];
        figures = {{"wins", tally.wins},
                   {"losses", tally.losses},
                   {"winPercentage", nullptr},
                   {"currentStreak", tally.streak},
                   {"bestStreak", tally.best_streak}};
        if (played > 0) figures["winPercentage"] = text::per_mille(tally.wins, played) / 10.0;
        add_figures(figures, statistics->figures());
    }
    return dump(json);
}

std::string to_json(const store::Leaderboard& board) {
    ordered_json json = ordered_json::array();
    for (const auto& [file, nickname, tally] : board.ranked) {
        json.push_back({{"nickname", nickname},
                        {"wins", tally.wins},
                        {"losses", tally.losses},
                        {"bestStreak", tally.best_streak},
                        {"file", file.string()}});
    }
    return dump(json);
}

std::string to_json(const DayTable& table) {
    ordered_json json = ordered_json::array();
    for (const auto& [nickname, entry, rank] : table.rows) {
        json.push_back(
            {{"rank", rank}, {"nickname", nickname}, {"date", games::date_as_text(table.date)}});
        add_figures(json.back(), entry.figures);
    }
    return dump(json);
}

}  // namespace hilo::app
