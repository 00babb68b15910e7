#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "terminal/look.hpp"

namespace hilo::terminal {

/// The most bytes in an answer. Of a longer line, only enough is kept to show that it is longer.
inline constexpr std::size_t max_answer_size = 4096;

/// Ends every question.
inline constexpr const char* prompt = "> ";

struct Question {
    /// Whole lines, ready to print.
    std::string text;
    /// What the Up and Down arrows answer on an empty line, if anything.
    std::string_view up{};
    std::string_view down{};
};

/// All that a screen knows of the outside world.
class Console {
public:
    virtual ~Console() = default;

    /// Ask anew for each drawing: the window may have been resized.
    [[nodiscard]] virtual Look look() const = 0;

    /// Takes text that is ready to print; see `Look`.
    virtual void write(std::string_view rendered) = 0;

    /// One sentence or a few, for standard error.
    virtual void complain(std::string_view message, Tone tone) = 0;

    /// The answer's line, or nothing when no more will come.
    virtual std::optional<std::string> ask(const Question& question) = 0;

    void say(std::string_view text, Tone tone = Tone::Normal) { write(look().line(text, tone)); }
    /// Says it after a blank line.
    void announce(std::string_view text, Tone tone = Tone::Normal) {
        write('\n' + look().line(text, tone));
    }
    void warn(const std::string& message) { complain("Warning: " + message, Tone::Warning); }
};

}  // namespace hilo::terminal
