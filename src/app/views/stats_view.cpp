#include "app/views/stats_view.hpp"

#include <algorithm>
#include <vector>

#include <fmt/ranges.h>

#include "app/views/tally_view.hpp"
#include "store/format/record.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"
#include "text/split.hpp"

namespace hilo::app {
namespace {

using terminal::Look;
using terminal::Tone;

constexpr int panel_width = 38;
constexpr int panel_gap = 3;

std::string percentage(std::int64_t part, std::int64_t whole) {
    if (whole == 0) return "none yet";
    return fmt::format("{:.1f}%", text::per_mille(part, whole) / 10.0);
}

std::string totals_view(const Look& look, store::Game game, const Tally& tally) {
    const auto figure = [&](std::string_view label, const auto& value) {
        return look.line(fmt::format("{:<{}} {}", label, look.plain ? 1 : 15, value));
    };
    return look.line(title_of(game), Tone::Strong) + figure("Total Wins:", tally.wins) +
           figure("Total Losses:", tally.losses) +
           figure("Win Percentage:", percentage(tally.wins, tally.wins + tally.losses)) +
           figure("Current Streak:", tally.streak) + figure("Best Streak:", tally.best_streak);
}

std::string latest_strip(const Look& look, const std::deque<Result>& latest) {
    if (look.plain) {
        std::vector<std::string_view> words;
        words.reserve(latest.size());
        for (const Result result : latest) words.push_back(store::name_of(result));
        return look.line(fmt::format("Latest, oldest first: {}.", fmt::join(words, ", ")));
    }
    std::string strip = "Latest: ";
    for (const Result result : latest) {
        strip += look.paint(result == Result::Win ? "✓" : "✗", tone_of(result));
    }
    return strip + '\n';
}

std::string calls_view(const Look& look, const store::Insights& insights) {
    if (insights.calls == 0) return "";
    return "\n" +
           look.line(fmt::format("Skill: {} good calls ({} of {})",
                                 percentage(insights.good_calls, insights.calls),
                                 insights.good_calls, insights.calls)) +
           look.line(fmt::format("Luck: {:+.2f} wins ({:.2f} expected)", insights.luck(),
                                 insights.expected_wins())) +
           latest_strip(look, insights.latest);
}

std::string attempts_chart(const Look& look, const std::map<int, std::int64_t>& wins_by_attempts) {
    if (wins_by_attempts.empty()) return "";
    std::string chart = "\n" + look.line("Wins by attempts used");
    if (look.plain) {
        for (const auto& [attempts, wins] : wins_by_attempts) {
            chart +=
                look.line(text::counted(attempts, "attempt") + ": " + text::counted(wins, "win"));
        }
        return chart;
    }

    constexpr std::int64_t longest_bar = 22;
    std::int64_t most = 1;
    for (const auto& [attempts, wins] : wins_by_attempts) most = std::max(most, wins);
    const int last = wins_by_attempts.rbegin()->first;
    for (int attempts = 1; attempts <= last; ++attempts) {
        const std::int64_t wins =
            wins_by_attempts.contains(attempts) ? wins_by_attempts.at(attempts) : 0;
        // Rounded up, so that a single win shows beside a million.
        const auto length = static_cast<int>((wins * longest_bar + most - 1) / most);
        chart += fmt::format("{:>{}} │{} {}\n", attempts, last < 10 ? 1 : 2,
                             look.paint(text::repeat("■", length), Tone::Good), wins);
    }
    return chart;
}

std::string side_by_side(std::string_view left_panel, std::string_view right_panel) {
    auto left = text::split(left_panel, '\n');
    auto right = text::split(right_panel, '\n');
    const std::size_t rows =
        std::max(left.size(), right.size()) - 1;  // none after the last newline
    left.resize(rows);
    right.resize(rows);
    std::string view;
    for (std::size_t i = 0; i < rows; ++i) {
        const int padding =
            right[i].empty() ? 0 : panel_width + panel_gap - terminal::painted_width(left[i]);
        view += fmt::format("{}{}{}\n", left[i], text::repeat(" ", padding), right[i]);
    }
    return view;
}

}  // namespace

std::string stats_view(const Look& look, const store::Statistics& statistics) {
    const auto& [nickname, tallies, insights, skipped] = statistics;
    const bool wide = !look.plain && look.columns > 2 * panel_width + panel_gap;
    Look panel = look;
    if (wide) panel.columns = panel_width;

    const std::string calls = totals_view(panel, store::Game::HigherLower, tallies.higher_lower) +
                              calls_view(panel, insights);
    const std::string guesses = totals_view(panel, store::Game::Guess, tallies.guess) +
                                attempts_chart(panel, insights.wins_by_attempts);
    return look.line(nickname ? "Statistics for " + *nickname : "Statistics") + '\n' +
           (wide ? side_by_side(calls, guesses) : calls + '\n' + guesses);
}

}  // namespace hilo::app
