// The game's description, and the tables and statistics that are made from its records.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "games/bank/records.hpp"
#include "games/bank/unfinished.hpp"
#include "games/shared_views.hpp"

namespace hilo::games::bank {
namespace {

using enum ui::Table::Align;

/// Without the moves, which would give the day away to anyone who is looking.
std::vector<ui::Table::Cell> history_row(const store::Record& record) {
    const Run run = run_in(record);
    return {{run.date ? date_as_text(*run.date) : "no"},
            {std::to_string(run.review.score)},
            {std::to_string(run.review.par)},
            result_cell(record.result)};
}

std::vector<ui::Table::Column> day_columns(bool narrow) {
    return {{"Score", Right},
            {narrow ? "Best" : "Best Moves", Right},
            {narrow ? "Days" : "Day Streak", Right}};
}

double rounded(double number, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(number * scale) / scale;
}

DayEntry day_entry(const ui::Style& style, const Run& run, int streak) {
    const BankReview& review = run.review;
    // Rounded, because equal costs that are added in another order differ in their last bits.
    const double given_away = rounded(review.given_away, 6);
    return {.score = review.score,
            .given_away = given_away,
            .shared = fmt::format("par {}", review.par),
            .cells = {{std::to_string(review.score)},
                      {std::to_string(review.best_moves)},
                      {std::to_string(streak)}},
            .marks = marks(style, run.turns),
            .to_share = share_view(run),
            .figures = {{"score", review.score},
                        {"par", review.par},
                        {"bestMoves", review.best_moves},
                        {"givenAway", rounded(review.given_away, 2)},
                        {"dayStreak", streak},
                        {"moves", letters_of(run.turns)}}};
}

std::map<Date, DayEntry> day_entries(const ui::Style& style, Date first, Date last,
                                     const ReadHistory& read) {
    PlayedDays played;
    std::map<Date, Run> runs;
    read([&](const store::Record& record) {
        const auto daily = daily_date_in(record);
        if (!daily) return;
        played.add({*daily, 1});
        if (first <= *daily && *daily <= last) runs.emplace(*daily, run_in(record));
    });
    std::map<Date, DayEntry> entries;
    for (const auto& [day, run] : runs) {
        entries.emplace(day, day_entry(style, run, played.days_up_to(day)));
    }
    return entries;
}

RunProgress glance(Date date, const store::LookBack& look_back, std::string_view unfinished) {
    constexpr std::size_t most_runs = 10;
    return {look_up(date, look_back, most_runs).played.contains(date),
            moves_in(unfinished, date).size()};
}

class Scores final : public Statistics {
public:
    explicit Scores(Date today) : today_(today) {}

    void add(const store::Record& record) override {
        const Run run = run_in(record);
        ++runs_;
        best_ = std::max(best_, run.review.score);
        scores_ += run.review.score;
        pars_ += run.review.par;
        best_moves_ += run.review.best_moves;
        if (run.date) days_.add({*run.date, 1});
    }

    [[nodiscard]] std::string view(const ui::Style& style) const override {
        if (runs_ == 0) return "";
        return figure_line(style, "Best Score:", std::to_string(best_)) +
               figure_line(style, "Average Score:",
                           fmt::format("{:.1f} (par {:.1f})", average(scores_), average(pars_))) +
               figure_line(style,
                           "Best Moves:", percentage(best_moves_, runs_ * BankItGame::turns)) +
               figure_line(style, "Day Streak:",
                           fmt::format("{} (record {})", days_.current_streak(today_),
                                       days_.longest_streak()));
    }

    [[nodiscard]] Figures figures() const override {
        const bool played = runs_ > 0;
        return {{"bestScore", best_},
                {"averageScore", played ? Figure(average(scores_)) : nullptr},
                {"averagePar", played ? Figure(average(pars_)) : nullptr},
                {"dayStreak", days_.current_streak(today_)},
                {"bestDayStreak", days_.longest_streak()},
                {"bestMoves", best_moves_}};
    }

private:
    [[nodiscard]] double average(std::int64_t sum) const {
        const double tenths = 10 * static_cast<double>(sum) / static_cast<double>(runs_);
        return std::round(tenths) / 10;
    }

    Date today_;
    std::int64_t runs_ = 0;
    int best_ = 0;
    std::int64_t scores_ = 0;
    std::int64_t pars_ = 0;
    std::int64_t best_moves_ = 0;
    PlayedDays days_;
};

}  // namespace

const Game& game() {
    static const DailyGame daily{menu_suffix, leaving_lines, day_columns, day_entries, glance};
    static const Game description{
        .title = "Bank It",
        .command = "bank",
        .json_key = "bank",
        .rules =
            "You have 20 turns. Right calls in a row add 1, 2, 3 and so on to the pot, and a wrong "
            "call loses it. B spends a turn to bank the pot into your score; the end banks it too. "
            "To win, reach par, the coach's score on the same numbers, or make 20 best moves. Par "
            "is shown at the end. Expected points are what a move leads to on average, and a best "
            "move has the most. Each day's first run is the same for everyone, and you have one "
            "attempt at it. T shows the day's table.",
        .what_wins = "win: par, or 20 best moves",
        .range = [](const Settings&) { return HigherOrLowerGame::range; },
        .make_screen = make_screen,
        .format = record_format(),
        .make_statistics = [](Date today) { return std::make_unique<Scores>(today); },
        .history_columns = {{"Daily run"}, {"Score", Right}, {"Par", Right}, {"Result"}},
        .history_row = history_row,
        .daily = &daily};
    return description;
}

}  // namespace hilo::games::bank
