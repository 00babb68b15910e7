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
};

struct Done {};
struct AskAgain {};
struct Invalid {
    /// What follows the word "Invalid", such as "guess. Enter a whole number."
    std::string advice;
};
/// An `Answer` was given on a page in between, and is to be taken next.
using Reply = std::variant<Done, AskAgain, Invalid, Answer>;

/// Hands each answer to `take`, until that replies `Done`. Throws `Quit`.
void ask(Console& console, const DrawQuestion& draw,
         const std::function<Reply(const Answer&)>& take);

/// Prints lines that only need reading. The board shows them a page at a time until Enter; any
/// other answer there is returned, for the question that it would have met without a board.
/// Throws `Quit`.
[[nodiscard]] Reply show_pages(Console& console,
                               const std::function<std::string(const Style&)>& draw_lines);

/// Asks once. Only "y" or "yes" agrees. Throws `Quit`.
[[nodiscard]] bool confirm(Console& console, const std::string& question);

}  // namespace hilo::ui
