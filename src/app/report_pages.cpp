#include "app/report_pages.hpp"

#include <algorithm>

#include "app/clock.hpp"
#include "app/day_table.hpp"
#include "app/reports.hpp"
#include "text/display.hpp"
#include "text/unicode.hpp"

namespace hilo::app {
namespace {

/// What `read` says is wrong with the files, or else why it failed.
std::string problem_in(const std::function<std::string()>& read) {
    try {
        return read();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

/// On the board a `problem` goes on the report's first page, where it cannot be missed.
ui::Reply show_report(ui::Console& console, const std::string& problem,
                      const std::function<std::string(const ui::Style&)>& draw) {
    const bool on_page = !problem.empty() && console.style().board;
    ui::Reply reply = ui::show_pages(console, [&](ui::Style style) {
        if (!on_page) return draw(style);
        const std::string warning =
            ui::wrap(style.line("Warning: " + problem, ui::Tone::Warning) + '\n', style.columns);
        style.rows -= static_cast<int>(std::ranges::count(warning, '\n'));
        return warning + draw(style);
    });
    if (!on_page) console.print_warning(problem);
    return reply;
}

/// A nickname that a shell could take for more than text is left for its player to type.
std::string as_argument(const std::string& nickname) {
    const auto is_plain = [](char32_t letter) {
        return text::is_alphanumeric(letter) ||
               std::u32string_view(U" -_.'").find(letter) != std::u32string_view::npos;
    };
    const auto letters = text::decode(nickname);
    if (nickname.starts_with('-') || text::width(nickname) > 20) return "NAME";
    if (std::ranges::all_of(letters, text::is_alphanumeric)) return nickname;
    return std::ranges::all_of(letters, is_plain) ? '"' + nickname + '"' : "NAME";
}

}  // namespace

ui::Reply show_statistics(ui::Console& console, store::Scorebook& book, const Game* in_play) {
    Report report = totals_report(book);
    const std::string problem = problem_in([&] {
        book.reload();
        report = full_report(book);
        return describe_flaws(report);
    });
    return show_report(console, problem,
                       [&](const ui::Style& style) { return stats_view(style, report, in_play); });
}

ui::Reply show_history(ui::Console& console, const store::Scorebook& book, bool needs_name) {
    constexpr int rows_around_a_table = 10;
    constexpr int rows_of_a_warning = 7;
    std::string tables;
    const auto fill = [&](int rows) {
        tables.clear();
        const auto count = static_cast<std::size_t>(std::clamp(rows - rows_around_a_table, 4, 20));
        const auto collect = [&](std::string_view piece) { tables += piece; };
        return history_tables(console.style(), book, all_games(), count, collect);
    };
    const std::string problem = problem_in([&] {
        const store::Flaws flaws = fill(console.style().rows);
        if (flaws.skipped_lines > 0) fill(console.style().rows - rows_of_a_warning);
        return describe(flaws);
    });
    const auto nickname = book.nickname();
    if (nickname && !tables.ends_with(no_rounds)) {  // that command has no rounds of practice
        tables += "\nFor every round, quit and type:\nhilo history --all" +
                  (needs_name ? " --profile " + as_argument(*nickname) : "") + '\n';
    }
    return show_report(console, problem, [&](const ui::Style&) { return tables; });
}

ui::Reply show_day(ui::Console& console, const store::DataFolder& folder,
                   const store::Path& current) {
    DayTable table{today()};
    const std::string problem = problem_in([&] {
        table = read_day(console.style(), folder, table.date, current);
        // The page has room for one warning.
        if (!table.problems.empty()) return table.problems.front();
        return table.stray_warnings.empty() ? describe(table.flaws) : table.stray_warnings.front();
    });
    return show_report(console, problem,
                       [&](const ui::Style& style) { return day_view(style, table); });
}

}  // namespace hilo::app
