// The one loop that asks until an answer settles the question.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "ui/console.hpp"

namespace hilo::ui {

/// Thrown out of any prompt when the player leaves: by `Q`, the end of input or a signal.
struct Quit {};

struct Answer {
    /// Trimmed, but otherwise as it was typed.
    std::string typed;
    /// In lower case and with ordinary digits, to be read as a word or a number.
    std::string folded;

    /// Whether it is `word`, or that word's first letter.
    [[nodiscard]] bool abbreviates(std::string_view word) const {
        return folded == word || folded == word.substr(0, 1);
    }
    [[nodiscard]] bool quits() const { return abbreviates("quit") || folded == "exit"; }
};

struct Done {};
struct AskAgain {};
struct Invalid {
    /// What follows the word "Invalid", such as "guess. Enter a whole number."
    std::string advice;
};
/// What `ask` does next: stop, ask again, warn and ask again, or take this `Answer` at once.
using Reply = std::variant<Done, AskAgain, Invalid, Answer>;

/// Hands each answer to `take`, until that replies `Done`. Throws `Quit`.
void ask(Console& console, const DrawQuestion& draw,
         const std::function<Reply(const Answer&)>& take);

/// Shows lines that only need reading, such as the help. On the board, Enter turns the pages.
/// Anything else that is typed there is returned, to answer the game's question. Throws `Quit`.
/// The style that `draw_lines` gets has the rows of one page.
[[nodiscard]] Reply show_pages(Console& console,
                               const std::function<std::string(const Style&)>& draw_lines);

/// Asks once. Only "y" or "yes" agrees. Throws `Quit`.
[[nodiscard]] bool confirm(Console& console, const std::string& question);

}  // namespace hilo::ui
