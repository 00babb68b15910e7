// The standard streams, the terminal's modes, and signals. Text is UTF-8, and codes are VT100.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <variant>

namespace hilo::platform {

enum class Stream { Input, Output, Error };

struct WindowSize {
    int columns = 80;
    int rows = 24;
};

/// Call it before anything is written, to a stream or to a file.
void prepare_output();

[[nodiscard]] bool is_terminal(Stream stream);
[[nodiscard]] WindowSize window_size();

/// Whether the terminal understands no escape sequences.
[[nodiscard]] bool is_dumb_terminal();

/// Whether the terminal can be trusted to read UTF-8, and its font to have symbols such as a tick.
[[nodiscard]] bool shows_unicode();

/// Returns the cause if not all was written.
std::error_code write(Stream stream, std::string_view bytes);

/// What can happen in place of input. `Suspend` is Ctrl-Z, and `End` may be a request to stop.
enum class Event { End, Timeout, Suspend, Resume, Resize };

/// Waits for some bytes of standard input, or for an event.
[[nodiscard]] std::variant<std::string, Event> read_input(
    std::optional<std::chrono::milliseconds> timeout);

/// While it exists, keys arrive as they are pressed and are not echoed.
class RawMode {
public:
    RawMode();
    ~RawMode();
    RawMode(const RawMode&) = delete;
    RawMode& operator=(const RawMode&) = delete;
};

/// From here on a signal is only noted, for the next prompt to act on. So none cuts a save short,
/// or suspends the program while it holds a lock.
void catch_signals();

[[nodiscard]] bool stop_requested();

/// Whether the window was opened for this program alone, as by a double click on Windows.
[[nodiscard]] bool window_closes_on_exit();

/// If a signal asked the program to stop, ends it as that signal would have.
void exit_if_stop_requested();

/// Does what Ctrl-Z does, and returns after `fg`.
void suspend();

}  // namespace hilo::platform
