#include "ui/prompt.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "ui/board.hpp"

namespace hilo::ui {
namespace {

Answer read_answer(Console& console, const DrawQuestion& draw) {
    const auto line = console.read_line(draw);
    console.forget_warnings();
    if (!line) throw Quit{};
    // No prompt accepts a newline as its answer, whereas some accept an empty one.
    if (line->size() > max_answer_size) return {"\n", "\n"};
    const std::string_view typed = text::trim(*line);
    Answer answer{std::string(typed), text::fold(typed)};
    if (answer.quits()) throw Quit{};
    return answer;
}

}  // namespace

void ask(Console& console, const DrawQuestion& draw,
         const std::function<Reply(const Answer&)>& take) {
    Reply reply = AskAgain{};
    while (!std::holds_alternative<Done>(reply)) {
        if (const auto* invalid = std::get_if<Invalid>(&reply)) {
            console.print_invalid("Invalid " + invalid->advice);
        }
        // An answer that was typed under the help or a report is not asked for again.
        const auto* already_typed = std::get_if<Answer>(&reply);
        reply = take(already_typed != nullptr ? *already_typed : read_answer(console, draw));
    }
}

Reply show_pages(Console& console, const std::function<std::string(const Style&)>& draw_lines) {
    if (!console.style().board) {
        console.print('\n' + draw_lines(console.style()));
        return AskAgain{};
    }
    std::size_t page = 0;
    bool more = false;
    const auto draw = [&](Style style) {
        style.rows = std::max(style.rows - 3, 1);  // the rest are for "Press Enter" and the prompt
        const auto pages = paginate(wrap(draw_lines(style), style.columns), style.rows);
        page = std::min(page, pages.size() - 1);
        more = page + 1 < pages.size();
        return Question{pages[page] +
                        (more ? "\nPress Enter for more.\n" : "\nPress Enter to go back.\n")};
    };
    do {
        Answer answer = read_answer(console, draw);
        if (!answer.typed.empty()) return answer;
        ++page;
    } while (more);
    return AskAgain{};
}

bool confirm(Console& console, const std::string& question) {
    const auto draw = [&](const Style& style) { return Question{style.line(question + " (y/n)")}; };
    return read_answer(console, draw).abbreviates("yes");
}

}  // namespace hilo::ui
