#include "app/status_line.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/shared_views.hpp"
#include "text/display.hpp"

namespace hilo::app {

Status read_status(const store::Scorebook& book, const games::Game& game) {
    Status status{game.title, book.nickname().value_or("practice"),
                  book.standing(game.format).tally};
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
    const auto& [title, nickname, tally, latest] = status;
    const std::string player = style.paint(style.shorten(nickname, 20));
    std::string streaks = fmt::format("streak {}  best {}", tally.streak, tally.best_streak);
    if (!latest.empty()) streaks += "  " + games::results_strip(style, latest);

    constexpr int longest_number_line = 107;
    const bool wide = style.columns >= 70;
    const std::string right = wide ? player + "   " + streaks : player;
    const int gap = std::min(style.columns - 1, longest_number_line) - text::width(title) -
                    ui::painted_width(right);
    return style.paint(title, ui::Tone::Strong) + text::repeat(" ", std::max(gap, 1)) + right +
           '\n' + (wide ? "" : streaks + '\n');
}

}  // namespace hilo::app
