// The console of the real process. Each of its three streams may be a terminal, a pipe or a file.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "platform/terminal.hpp"
#include "ui/board.hpp"
#include "ui/console.hpp"

namespace hilo::ui {

/// What the command line asks for; the environment and the streams settle the rest.
struct Preferences {
    /// Nothing for "auto".
    std::optional<bool> color{};
    bool plain = false;
};

/// Leaves signals and the terminal's modes alone until the first question.
class SystemConsole final : public Console {
public:
    explicit SystemConsole(Preferences preferences);

    [[nodiscard]] Style style() const override;
    [[nodiscard]] bool has_keyboard() const override;
    void print(std::string_view painted) override;
    void print_data(std::string_view data) override;
    void print_invalid(std::string_view message) override;
    void print_error(std::string_view message, Tone tone) override;
    std::optional<std::string> read_line(const DrawQuestion& draw) override;
    void open_board() override;
    void close_board() override;

    /// Writes what is buffered, restores the terminal and, if a signal has asked the program to
    /// stop, ends it. Returns why output was lost, if it was.
    [[nodiscard]] std::error_code close();

private:
    void flush();
    void take_terminal();
    void use_alternate_screen(bool wanted);
    void capture_mouse(bool wanted);
    void restore_screen();
    void show(const DrawQuestion& draw);
    std::optional<std::string> read_edited_line(const DrawQuestion& draw);
    std::optional<std::string> read_plain_line(const DrawQuestion& draw);
    /// Adds to `unread_`, or deals with an event.
    MoreBytes wait_for_input(const DrawQuestion& draw);

    Style output_style_;
    Style error_style_;
    /// Whether a person is typing on the screen that shows the output.
    bool interactive_;
    bool edits_lines_;
    bool has_asked_ = false;
    std::optional<platform::RawMode> raw_mode_;
    LineEditor editor_;
    bool on_alternate_screen_ = false;
    bool mouse_captured_ = false;
    Board board_;

    std::string unread_;
    bool input_ended_ = false;
    std::string unwritten_;
    std::error_code output_error_;
};

/// Waits for Enter if the last lines would otherwise vanish with the window.
void keep_window_open();

}  // namespace hilo::ui
