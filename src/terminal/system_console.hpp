// The console of the real process. Each of its three streams may be a terminal, a pipe or a file.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "terminal/console.hpp"
#include "terminal/input.hpp"
#include "terminal/line_editor.hpp"
#include "terminal/output.hpp"
#include "terminal/preferences.hpp"

namespace hilo::terminal {

/// Leaves signals and the terminal's modes alone until the first question.
class SystemConsole final : public Console {
public:
    explicit SystemConsole(Preferences preferences);

    [[nodiscard]] Look look() const override;
    void write(std::string_view rendered) override;
    void complain(std::string_view message, Tone tone) override;
    std::optional<std::string> ask(const Question& question) override;

    /// Writes what is buffered, restores the terminal and, if a signal has asked the program to
    /// end, ends it. Returns why output was lost, if it was.
    [[nodiscard]] std::error_code close();

private:
    void show(const Question& question);
    void on_event(Event event);

    Look output_look_;
    Look error_look_;
    /// Whether a person is typing on the screen that shows the output.
    bool interactive_;
    Output output_;
    Input input_;
    std::optional<LineEditor> editor_;
    std::optional<Question> last_question_;
};

}  // namespace hilo::terminal
