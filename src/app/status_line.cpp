#include "app/status_line.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/shared_views.hpp"
#include "text/display.hpp"

namespace hilo::app {

std::string status_line(const ui::Style& style, const std::string& title,
                        const std::string& nickname, const store::Standing& standing) {
    const std::vector<Result>& latest = standing.latest_results;
    const std::string player = style.paint(style.shorten(nickname, 20));
    std::string streaks =
        fmt::format("streak {}  best {}", standing.tally.streak, standing.tally.best_streak);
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
