#include "app/views/game_view.hpp"

#include <fmt/core.h>

#include "app/views/coach.hpp"
#include "app/views/number_line.hpp"
#include "app/views/tally_view.hpp"
#include "text/numbers.hpp"
#include "text/split.hpp"

namespace hilo::app {

using terminal::Look;
using terminal::Tone;

namespace {

/// Only the label is coloured: cyan is faint on a white background.
std::string coach_says(const Look& look, const std::string& words) {
    const std::string label = "Coach:";
    return look.paint(label, Tone::Advice) + look.line(label + ' ' + words).substr(label.size());
}

}  // namespace

std::string call_question(const Look& look, int current, bool coach) {
    std::string view = "\n" + look.line(fmt::format("Current Number: {}", current), Tone::Strong);
    view += position_line(look, HigherOrLowerGame::range, current);
    if (coach) view += coach_says(look, advice_before_call(current));
    return view + "\nWill the next number be:\n\n(H) Higher\n(L) Lower\n(Q) Quit\n\n";
}

std::string call_result(const Look& look, const CallOutcome& outcome,
                        const store::Standing& standing, bool coach) {
    const auto [previous, call, next, result] = outcome;
    std::string view = fmt::format("\nNext Number: {}\n\n", next);
    view += look.line(result == Result::Win ? "Correct!" : "Incorrect!", tone_of(result));
    view += streak_view(look, standing);
    if (coach) view += coach_says(look, verdict_on_call(previous, call, result));
    return view;
}

std::string guess_question(const Look& look, Range range, Challenge remaining, bool coach) {
    std::string view = possible_line(look, range, remaining.range);
    if (coach) view += coach_says(look, advice_before_guess(remaining));
    view += look.line(fmt::format("Guess from {} ({} left):", range_in_words(range),
                                  text::counted(remaining.attempts.count(), "attempt")));
    return "\n" + view;
}

std::string guess_result(const Look& look, Challenge before, const GuessOutcome& outcome,
                         const std::optional<store::Standing>& standing, bool coach) {
    const Tone tone = outcome.hint == Hint::Correct ? Tone::Good : Tone::Bad;
    const std::string lines = to_string(outcome);
    std::string view = "\n";
    for (const std::string_view line : text::split(lines, '\n')) view += look.line(line, tone);
    if (standing) view += streak_view(look, *standing);
    if (const auto verdict = verdict_on_guess(before, outcome.guess); coach && verdict) {
        view += coach_says(look, *verdict);
    }
    return view;
}

}  // namespace hilo::app
