#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "ui/line_editor.hpp"
#include "ui/style.hpp"

namespace hilo::ui {

/// The most bytes in an answer. Of a longer line, only enough is kept to show that it is longer.
inline constexpr std::size_t max_answer_size = 4096;

/// Ends every question.
inline constexpr std::string_view prompt = "> ";

struct Question {
    /// Whole painted lines.
    std::string text;
    Shortcuts shortcuts{};
    Choices* choices = nullptr;
    /// Lines for the top and the foot of a game's board.
    std::string status{};
    std::string keys{};
};

/// Called for each drawing, since the window or the choice on offer may have changed.
using DrawQuestion = std::function<Question(const Style&)>;

/// All that a screen knows of the outside world.
class Console {
public:
    virtual ~Console() = default;

    /// Ask anew for each drawing: the window may have been resized.
    [[nodiscard]] virtual Style style() const = 0;

    /// Whether answers come from a terminal, and so from a person. It may be so in plain mode too.
    [[nodiscard]] virtual bool has_keyboard() const = 0;

    /// Takes painted lines, and wraps them to the window.
    virtual void print(std::string_view painted) = 0;

    /// Prints an export exactly as it is.
    virtual void print_data(std::string_view data) = 0;

    /// Says what is wrong with an answer. That is part of the conversation, so it is no error.
    virtual void print_invalid(std::string_view message) = 0;

    /// Takes one sentence or a few, for standard error.
    virtual void print_error(std::string_view message, Tone tone) = 0;

    /// The answer's line, or nothing when no more will come.
    virtual std::optional<std::string> read_line(const DrawQuestion& draw) = 0;

    /// From now on, if the console can, it shows questions on the board.
    virtual void open_board() = 0;
    /// Returns to the ordinary screen, and prints there what the board had yet to show.
    virtual void close_board() = 0;

    void print_line(std::string_view text, Tone tone = Tone::Normal) {
        print(style().line(text, tone));
    }
    /// A line after a blank one.
    void print_paragraph(std::string_view text, Tone tone = Tone::Normal) {
        print('\n' + style().line(text, tone));
    }
    /// One bad file can fail several reads. So this prints nothing for a message that has been
    /// given since the last answer, alone or as the `cause` within another. Nor for an empty one.
    void print_warning(const std::string& message, const std::string& cause = "") {
        if (message.empty() || warned_.contains(message)) return;
        warned_.insert({message, cause});
        print_error("Warning: " + message, Tone::Warning);
    }
    void forget_warnings() { warned_.clear(); }

private:
    std::set<std::string> warned_;
};

}  // namespace hilo::ui
