#include "games/shared_views.hpp"

#include <fmt/format.h>

#include "text/numbers.hpp"
#include "ui/number_line.hpp"

namespace hilo::games {

ui::Tone tone_of(Result result) {
    return result == Result::Win ? ui::Tone::Good : ui::Tone::Bad;
}

std::string mark_of(const ui::Style& style, Result result) {
    const ui::Symbol mark = result == Result::Win ? ui::symbols::right : ui::symbols::wrong;
    return style.paint(style.symbol(mark), tone_of(result));
}

std::vector<std::string> arrow_hints(const ui::Style& style) {
    return {style.symbol(ui::symbols::up_key) + "=higher",
            style.symbol(ui::symbols::down_key) + "=lower"};
}

ui::Table::Cell result_cell(Result result) {
    return {store::name_of(result), tone_of(result)};
}

std::string streak_view(const ui::Style& style, const store::Standing& standing) {
    if (standing.tally.streak == 0) return "Current Streak reset to 0.\n";
    std::string view = fmt::format("Current Streak: {}\n", standing.tally.streak);
    if (standing.new_best_streak) view += style.line("New best streak!", ui::Tone::Good);
    return view;
}

std::string results_strip(const ui::Style& style, const std::vector<Result>& results) {
    std::string strip;
    for (const Result result : results) {
        if (style.plain) {
            strip += (strip.empty() ? "" : ", ") + store::name_of(result);
        } else {
            strip += mark_of(style, result);
        }
    }
    return strip;
}

std::string coach_line(const ui::Style& style, const std::string& words) {
    // Only the label is coloured: cyan is faint on a white background.
    return style.paint("Coach:", ui::Tone::Advice) + ' ' + style.line(words);
}

std::string current_number_view(const ui::Style& style, int current, std::optional<int> previous,
                                bool coach) {
    std::string view = style.line(fmt::format("Current Number: {}", current), ui::Tone::Strong);
    view += ui::position_line(style, HigherOrLowerGame::range, current, previous);
    if (!coach) return view;
    return view +
           coach_line(style, fmt::format("higher wins {}, lower {}.",
                                         chance_in_words(chance_of_call(current, Call::Higher)),
                                         chance_in_words(chance_of_call(current, Call::Lower))));
}

std::string figure_line(const ui::Style& style, std::string_view label, const std::string& value) {
    return fmt::format("{:<{}} {}\n", label, style.plain ? 1 : 15, value);
}

std::string chance_in_words(Chance chance) {
    const int tenths = text::per_mille(chance.wins, chance.out_of);
    std::string percent = fmt::format("{}%", tenths / 10.0);
    if (chance == Chance{tenths, 1000}) return percent;

    const std::string fraction = fmt::format("{} in {}", chance.wins, chance.out_of);
    const bool misleading = tenths == 0 || tenths == 1000;
    return misleading ? fraction : fraction + " (" + percent + ")";
}

std::string percentage(std::int64_t part, std::int64_t whole) {
    if (whole == 0) return "none yet";
    return fmt::format("{:.1f}%", text::per_mille(part, whole) / 10.0);
}

}  // namespace hilo::games
