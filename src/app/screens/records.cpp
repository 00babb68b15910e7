#include "app/screens/records.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/views/history_view.hpp"
#include "app/views/stats_view.hpp"
#include "text/numbers.hpp"

namespace hilo::app {

using terminal::Console;

void show_statistics(Console& console, const store::Statistics& statistics) {
    console.write(stats_view(console.look(), statistics));
    warn_of_skipped(console, statistics.skipped);
}

void show_history(Console& console, const store::Scorebook& book, std::optional<store::Game> game,
                  std::optional<std::size_t> count) {
    store::Skipped skipped;
    for (const store::Game shown : store::games) {
        if (game && game != shown) continue;
        if (!game && shown != store::games.front()) console.write("\n");
        HistoryView view(console.look(), shown);
        skipped += book.read_history(
            shown, count, [&](const store::Record& record) { console.write(view.add(record)); });
        console.write(view.finish());
    }
    warn_of_skipped(console, skipped);
}

void warn_of_skipped(Console& console, const store::Skipped& lines) {
    if (lines.count == 0) return;
    console.warn(
        fmt::format("Skipped {} of history that could not be read, starting with {}. Correct or "
                    "remove such lines to end this warning.",
                    text::counted(lines.count, "line"), lines.first));
}

void visit_statistics(Session& session) {
    store::Scorebook& book = session.scorebook();
    store::Statistics statistics;
    try {
        statistics = book.statistics();
    } catch (const store::Error& error) {
        session.console().warn(error.what());
        statistics = book.totals();
    }
    session.console().write("\n");
    show_statistics(session.console(), statistics);
}

void visit_history(Session& session) {
    // As many as fit the window beside two headings and the menu.
    const int fitting = std::clamp((session.console().look().rows - 16) / 2, 4, 20);
    session.console().write("\n");
    try {
        show_history(session.console(), session.scorebook(), std::nullopt,
                     static_cast<std::size_t>(fitting));
    } catch (const store::Error& error) {
        session.console().warn(error.what());
    }
}

}  // namespace hilo::app
