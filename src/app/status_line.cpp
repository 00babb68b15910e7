#include "app/status_line.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/shared_views.hpp"
#include "text/display.hpp"

namespace hilo::app {
namespace {

std::string title_of(const Status& status) {
    if (!status.label || status.label->kind.empty()) return status.title;
    return status.title + ": " + status.label->kind;
}

std::string streak_of(const Status& status) {
    if (!status.label) {
        return fmt::format("streak {}  best {}", status.tally.streak, status.tally.best_streak);
    }
    const std::optional<int> days = status.label->day_streak;
    return days ? fmt::format("day streak {}", *days) : "";
}

}  // namespace

std::vector<Result> latest_results(const store::Scorebook& book,
                                   const store::RecordFormat& format) {
    std::vector<Result> latest;
    book.look_back(format, [&](const store::Record& record) {
        latest.insert(latest.begin(), record.result);
        return latest.size() < 5;
    });
    return latest;
}

std::string status_view(const ui::Style& style, const Status& status) {
    constexpr int longest_number_line = 107;
    constexpr int shortest_nickname = 8;
    const std::string title = title_of(status);
    const std::string nickname = status.nickname.value_or("practice");
    const std::vector<Result>& latest = status.latest;
    const int width = std::min(style.columns - 1, longest_number_line);
    const bool wide = style.columns >= 70;
    const int beside_title = width - text::width(title) - 2;

    // If there is no room for everything, the latest results give way, and then the nickname's end.
    std::string figures = streak_of(status);
    const int room = wide ? beside_title - shortest_nickname - 3 : style.columns;
    if (!latest.empty() && text::width(figures) + 2 + std::ssize(latest) <= room) {
        figures += (figures.empty() ? "" : "  ") + games::results_strip(style, latest);
    }
    const std::string after_nickname = wide && !figures.empty() ? "   " + figures : "";
    const int nickname_width =
        std::clamp(beside_title - ui::painted_width(after_nickname), shortest_nickname, 20);
    const std::string right =
        style.paint(style.before_figures(nickname, nickname_width)) + after_nickname;
    const int gap = std::max(width - text::width(title) - ui::painted_width(right), 1);
    return style.paint(title, ui::Tone::Strong) + text::repeat(" ", gap) + right + '\n' +
           (wide ? "" : figures + '\n');
}

}  // namespace hilo::app
