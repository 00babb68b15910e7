#include <algorithm>

#include <fmt/format.h>

#include "games/guess/guess.hpp"
#include "games/shared_views.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"
#include "ui/number_line.hpp"

namespace hilo::games::guess {

std::string advice_before(Challenge remaining) {
    const Range possible = remaining.range;
    if (possible.size() == 1) return fmt::format("only {} is left, for 100%.", possible.min());
    const Range best = best_guesses(remaining);
    return fmt::format("{} numbers left, best chance {}. Best {}: {}.", possible.size(),
                       chance_in_words(best_chance(remaining)),
                       best.size() == 1 ? "guess" : "guesses", ui::range_in_words(best));
}

std::optional<std::string> verdict_on(Challenge before, int guess) {
    const Chance best = best_chance(before);
    const Chance taken = chance_of_guess(before, guess);
    if (taken == best) return std::nullopt;
    return fmt::format("{} gave some of your chance away, from {} to {}.", guess,
                       chance_in_words(best), chance_in_words(taken));
}

std::size_t level_index(Challenge challenge) {
    return static_cast<std::size_t>(std::ranges::find(levels, challenge, &Level::challenge) -
                                    levels.begin());
}

std::string level_name(std::size_t index) {
    return std::string(index < levels.size() ? levels.at(index).name : "custom");
}

std::string hints_view(const ui::Style& style, Range range,
                       const std::vector<GuessOutcome>& outcomes) {
    int lowest = range.min();
    int highest = range.max();
    std::vector<std::string> hints;
    int width = 0;
    for (const auto& [guess, hint, ending] : outcomes) {
        if (hint != Hint::Lower) {
            lowest = std::max(lowest, hint == Hint::Higher ? guess + 1 : guess);
        }
        if (hint != Hint::Higher) {
            highest = std::min(highest, hint == Hint::Lower ? guess - 1 : guess);
        }
        const std::string side = hint == Hint::Higher ? "higher than" : "lower than";
        hints.push_back(fmt::format("{}. {} {}", hints.size() + 1,
                                    hint == Hint::Correct ? "it is" : side, guess));
        width = std::max({width, text::width(hints.back()) + 1, 20});
    }

    // In columns, and only the latest if a custom game has more than the board can hold.
    constexpr std::size_t most_rows = 5;
    const auto in_a_row = static_cast<std::size_t>(std::max(1, style.columns / std::max(width, 1)));
    const std::size_t first = hints.size() - std::min(hints.size(), most_rows * in_a_row);
    std::string view = ui::possible_line(style, range, Range(lowest, highest));
    for (std::size_t i = first; i < hints.size(); ++i) {
        const bool ends_row = (i - first + 1) % in_a_row == 0 || i + 1 == hints.size();
        view += ends_row ? hints[i] + '\n' : fmt::format("{:<{}}", hints[i], width);
    }
    return view;
}

std::string question_view(const ui::Style& style, Range range, Challenge remaining, bool coach) {
    const std::string view = coach ? coach_line(style, advice_before(remaining)) : "";
    return view + fmt::format("Guess from {} ({} left):\n", ui::range_in_words(range),
                              text::counted(remaining.attempts.count(), "attempt"));
}

std::string result_view(const ui::Style& style, Challenge before, const GuessOutcome& outcome,
                        const std::optional<store::Standing>& standing, bool coach) {
    const ui::Tone tone = outcome.hint == Hint::Correct ? ui::Tone::Good : ui::Tone::Bad;
    const std::string lines = to_string(outcome);
    std::string view = "\n";
    for (const std::string_view line : text::split(lines, '\n')) view += style.line(line, tone);
    if (standing) view += streak_view(style, *standing);
    if (const auto verdict = verdict_on(before, outcome.guess); coach && verdict) {
        view += coach_line(style, *verdict);
    }
    return view;
}

}  // namespace hilo::games::guess
