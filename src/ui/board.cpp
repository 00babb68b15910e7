#include "ui/board.hpp"

#include <algorithm>

#include "text/display.hpp"

namespace hilo::ui {
namespace {

// A game's page keeps rows for the result, and at its foot for warnings and the keys, whether they
// are needed or not, so that nothing moves.
constexpr int result_rows = 7;
constexpr int usual_foot_rows = 4;
/// For these, even the start of a long greeting gives way.
constexpr int fewest_foot_rows = 2;

/// Counts the rows of a word that is wider than the window, too.
int rows_taken(std::string_view lines, const Style& style) {
    int rows = -1;  // nothing follows the last newline
    for (const std::string_view line : text::split(lines, '\n')) {
        rows += 1 + (painted_width(line) - 1) / std::max(style.columns, 2);
    }
    return rows;
}

int filled_rows(std::string_view lines, const Style& style) {
    const auto blank = std::ranges::count(text::split(lines, '\n'), "") - 1;
    return rows_taken(lines, style) - static_cast<int>(blank);
}

/// Drops blank lines, from the top down, until the rest fits.
std::string squeezed(std::string lines, int rows, const Style& style) {
    while (rows_taken(lines, style) > rows && lines.find("\n\n") != std::string::npos) {
        lines.erase(lines.find("\n\n"), 1);
    }
    return lines;
}

/// With each long path cut down to its file's name.
std::string without_folders(std::string_view message) {
    constexpr int longest_word = 20;
    std::string brief;
    for (std::string_view word : text::split(message, ' ')) {
        if (text::width(word) > longest_word) word.remove_prefix(word.find_last_of("/\\") + 1);
        brief.append(brief.empty() ? "" : " ").append(word);
    }
    return brief;
}

/// As much of a message as wraps to `rows`, with an ellipsis in place of the rest.
std::string cut_to(int rows, std::string_view message, const Style& style) {
    for (int width = rows * style.columns;; --width) {
        std::string kept = style.shorten(text::printable(message), width);
        if (width <= 1 || rows_taken(wrap(kept + '\n', style.columns), style) <= rows) return kept;
    }
}

}  // namespace

std::string Board::draw(const Question& question, const Style& style) const {
    if (!question.status.empty()) return draw_game(question, style);

    const int room = style.rows - 1;  // the prompt has the last row
    const std::string above = wrap(lines_, style.columns);
    const std::string below = wrap(question.text, style.columns);
    const int spare = room - filled_rows(above + below, style);
    std::string warnings = whole_warnings(style);
    if (rows_taken(warnings, style) > spare) warnings = brief_warnings(style, spare);

    std::string page = above + (warnings.empty() ? "" : '\n' + warnings) + below;
    page.erase(0, page.find_first_not_of('\n'));
    return squeezed(page, room, style);
}

// From the top: the status, the result, the question, any warnings, and the keys if there is room.
std::string Board::draw_game(const Question& question, const Style& style) const {
    const int room = style.rows - 1;
    const std::string status = wrap(question.status, style.columns);
    std::string asked = wrap(question.text, style.columns);
    while (asked.ends_with("\n\n")) asked.pop_back();

    const int most_result_rows = room - fewest_foot_rows - filled_rows(status + asked, style);
    const std::string page = squeezed(status + draw_result(style, most_result_rows) + asked,
                                      room - usual_foot_rows, style);
    return page +
           draw_foot(wrap(question.keys, style.columns), style, room - rows_taken(page, style));
}

std::string Board::draw_result(const Style& style, int most_rows) const {
    std::string result = wrap((lines_.starts_with('\n') ? "" : "\n") + lines_, style.columns);
    while (filled_rows(result, style) > std::max(most_rows, 0)) {
        result.erase(0, result.find('\n') + 1);
    }
    result = squeezed(result, result_rows, style);
    return result + text::repeat("\n", result_rows - rows_taken(result, style));
}

std::string Board::draw_foot(const std::string& keys, const Style& style, int most_rows) const {
    const int rows = std::min(usual_foot_rows, most_rows);
    std::string foot = whole_warnings(style);
    if (rows_taken(foot + keys, style) > rows) foot = brief_warnings(style, most_rows);
    if (rows_taken(foot + keys, style) <= most_rows) foot += keys;
    return text::repeat("\n", rows - rows_taken(foot, style)) + foot;
}

std::string Board::contents(const Style& style) const {
    return lines_ + whole_warnings(style);
}

std::string Board::whole_warnings(const Style& style) const {
    std::string lines;
    for (const std::string& warning : warnings_) lines += style.line(warning, Tone::Warning);
    return wrap(lines, style.columns);
}

std::string Board::brief_warnings(const Style& style, int rows) const {
    std::string lines;
    for (const std::string& warning : warnings_) {
        const int share = std::max(rows / static_cast<int>(warnings_.size()), 1);
        lines += style.line(cut_to(share, without_folders(warning), style), Tone::Warning);
    }
    return wrap(lines, style.columns);
}

std::vector<std::string> paginate(std::string_view lines, int rows) {
    std::vector<std::string> pages;
    while (std::ranges::count(lines, '\n') > rows) {
        std::size_t end = 0;
        for (int row = 0; row < rows; ++row) end = lines.find('\n', end) + 1;
        const std::size_t before_last_line = lines.rfind('\n', lines.size() - 2);
        const std::size_t before_last_two = lines.rfind('\n', before_last_line - 1);
        const std::size_t blank = lines.substr(0, before_last_two).rfind("\n\n", end - 1);
        if (blank != std::string_view::npos) end = blank + 1;
        pages.emplace_back(lines.substr(0, end));
        lines.remove_prefix(end + (blank != std::string_view::npos ? 1 : 0));
    }
    pages.emplace_back(lines);
    return pages;
}

}  // namespace hilo::ui
