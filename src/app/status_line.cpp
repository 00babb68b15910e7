#include "app/status_line.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/shared_views.hpp"
#include "text/display.hpp"

namespace hilo::app {

Status read_status(const store::Scorebook& book, const games::Game& game,
                   const games::RunLabel& label) {
    Status status{game.title + (label.kind.empty() ? "" : ": " + label.kind),
                  book.nickname().value_or("practice"), book.standing(game.format).tally,
                  label.day_streak};
    try {
        book.look_back(game.format, [&](const store::Record& record) {
            status.latest.insert(status.latest.begin(), record.result);
            return status.latest.size() < 5;
        });
    } catch (const std::runtime_error&) {
        status.latest.clear();  // a save, or the statistics, will say what is wrong
    }
    return status;
}

std::string status_view(const ui::Style& style, const Status& status) {
    constexpr int longest_number_line = 107;
    constexpr int shortest_nickname = 8;
    const auto& [title, nickname, tally, day_streak, latest] = status;
    const int width = std::min(style.columns - 1, longest_number_line);
    const bool wide = style.columns >= 70;
    const int beside_title = width - text::width(title) - 2;

    // If there is no room for everything, the latest results give way, and then the nickname's end.
    std::string figures = fmt::format("streak {}  best {}", tally.streak, tally.best_streak);
    if (day_streak) figures += fmt::format("  day streak {}", *day_streak);
    const int room = wide ? beside_title - shortest_nickname - 3 : style.columns;
    if (!latest.empty() && text::width(figures) + 2 + std::ssize(latest) <= room) {
        figures += "  " + games::results_strip(style, latest);
    }
    const std::string after_nickname = wide ? "   " + figures : "";
    const int nickname_width =
        std::clamp(beside_title - ui::painted_width(after_nickname), shortest_nickname, 20);
    const std::string right = style.paint(style.shorten(nickname, nickname_width)) + after_nickname;
    const int gap = std::max(width - text::width(title) - ui::painted_width(right), 1);
    return style.paint(title, ui::Tone::Strong) + text::repeat(" ", gap) + right + '\n' +
           (wide ? "" : figures + '\n');
}

}  // namespace hilo::app
