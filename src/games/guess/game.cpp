// The game's description: its record, and the history table and statistics made from records.
#include <algorithm>

#include <fmt/ranges.h>

#include "games/guess/guess.hpp"
#include "games/shared_views.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"
#include "ui/number_line.hpp"

namespace hilo::games::guess {
namespace {

constexpr std::string_view min_key = "min";
constexpr std::string_view max_key = "max";
constexpr std::string_view attempts_key = "attempts";
constexpr std::string_view secret_key = "secret";
constexpr std::string_view guesses_key = "guesses";

Round round_in(const store::Record& record) {
    constexpr Range any(-Range::limit, Range::limit);
    constexpr Range attempts(1, Attempts::limit);
    const int min = record.number(min_key, any);
    const int max = record.number(max_key, Range(min, Range::limit));
    return {{Range(min, max), Attempts(record.number(attempts_key, attempts))},
            record.number(secret_key, any),
            record.numbers(guesses_key, any, attempts)};
}

std::vector<ui::Table::Cell> history_row(const store::Record& record) {
    const Round round = round_in(record);
    return {{ui::range_in_words(round.challenge.range)},
            {std::to_string(round.secret)},
            result_cell(record.result),
            {fmt::to_string(fmt::join(round.guesses, " "))}};
}

/// `wins[0]` counts the wins at the first attempt.
std::string attempts_chart(const ui::Style& style, const std::vector<std::int64_t>& wins) {
    constexpr std::int64_t longest_bar = 22;
    const std::int64_t most = std::ranges::max(wins);
    std::string chart;
    for (int attempts = 1; const std::int64_t count : wins) {
        if (!style.plain) {
            // Rounded up, so that a single win shows beside a million.
            const auto length = static_cast<int>((count * longest_bar + most - 1) / most);
            const std::string bar = text::repeat(style.symbol(ui::symbols::bar), length);
            chart += fmt::format("{:>{}} {}{} {}\n", attempts, wins.size() < 10 ? 1 : 2,
                                 style.symbol(ui::symbols::axis), style.paint(bar, ui::Tone::Good),
                                 count);
        } else if (count > 0) {
            chart += text::counted(attempts, "attempt") + ": " + text::counted(count, "win") + '\n';
        }
        ++attempts;
    }
    return chart;
}

class WinsByLevel final : public Statistics {
public:
    void add(const store::Record& record) override {
        const Round round = round_in(record);
        played_last_ = level_index(round.challenge);
        Games& games = levels_[played_last_];
        const Chance best = best_chance(round.challenge);
        ++games.played;
        games.wins_of_best_play += static_cast<double>(best.wins) / best.out_of;
        if (record.result != Result::Win) return;
        ++games.won;
        games.wins_by_attempts.resize(
            std::max(games.wins_by_attempts.size(), round.guesses.size()));
        ++games.wins_by_attempts[round.guesses.size() - 1];
    }

    [[nodiscard]] std::string view(const ui::Style& style) const override {
        std::string view;
        for (const auto& [level, games] : levels_) {
            view += fmt::format("{}: {} won, best play {:.1f}%\n", level_name(level),
                                percentage(games.won, games.played),
                                100 * games.wins_of_best_play / static_cast<double>(games.played));
        }
        if (levels_.empty() || levels_.at(played_last_).won == 0) return view;
        return view + "Wins by attempts used, " + level_name(played_last_) + '\n' +
               attempts_chart(style, levels_.at(played_last_).wins_by_attempts);
    }

private:
    struct Games {
        std::int64_t played = 0;
        std::int64_t won = 0;
        /// A sum, because custom games differ in their chances.
        double wins_of_best_play = 0;
        std::vector<std::int64_t> wins_by_attempts;
    };

    std::map<std::size_t, Games> levels_;
    std::size_t played_last_ = 0;
};

}  // namespace

store::Fields fields_of(const Round& round) {
    const auto [range, attempts] = round.challenge;
    return {{min_key, range.min()},
            {max_key, range.max()},
            {attempts_key, attempts.count()},
            {secret_key, round.secret},
            {guesses_key, round.guesses}};
}

const Game& game() {
    using enum ui::Table::Align;
    static const store::RecordFormat format{
        .name = "guess",
        .keys = {min_key, max_key, attempts_key, secret_key, guesses_key},
        .check = [](const store::Record& record) { round_in(record); }};
    static const Game description{
        .title = "Guess the Number",
        .command = "guess",
        .json_key = "guess",
        .rules =
            "Find the secret number before your attempts run out. After a wrong guess you are told "
            "whether it is higher or lower. Before a game's first guess, D moves to the next "
            "level.",
        .options = options(),
        .range = [](const Settings& settings) { return challenge_from(settings).range; },
        .make_screen = make_screen,
        .format = format,
        .make_statistics = [](Date) { return std::make_unique<WinsByLevel>(); },
        .history_columns = {{"Range"}, {"Secret", Right}, {"Result"}, {"Guesses", Flexible}},
        .history_row = history_row};
    return description;
}

}  // namespace hilo::games::guess
