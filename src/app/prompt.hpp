// The one loop that asks until an answer is valid.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "terminal/console.hpp"

namespace hilo::app {

using terminal::Console;
using terminal::Question;
using terminal::Tone;

/// Thrown out of any prompt when the player leaves: by `Q`, the end of input or a signal.
struct Quit {};

/// A trimmed line, or an empty one in place of a line that is too long. Throws `Quit`.
[[nodiscard]] std::string read_answer(Console& console, const Question& question);

/// Whether an answer is `word`, which is in lower case, or its first letter.
[[nodiscard]] bool means(std::string_view answer, std::string_view word);

/// Called for each asking, since the window may have changed.
using DrawQuestion = std::function<Question(const terminal::Look&)>;

/// `parse` turns an answer into an `optional`. While that is empty, warns with `invalid` and asks
/// again.
template <typename Parse>
auto ask(Console& console, const DrawQuestion& draw, std::string_view invalid, Parse parse) {
    while (true) {
        if (auto parsed = parse(read_answer(console, draw(console.look())))) return *parsed;
        console.announce(invalid, Tone::Warning);
    }
}

/// Asks once. Only "y" or "yes" agrees.
[[nodiscard]] bool confirm(Console& console, const std::string& question);

}  // namespace hilo::app
