#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "terminal/signals.hpp"

namespace hilo::terminal {

/// Reads a descriptor, be it a pipe, a file or a terminal, and attends to signals while it waits.
class Input {
public:
    Input(int descriptor, std::function<void(Event)> on_event)
        : descriptor_(descriptor), on_event_(std::move(on_event)) {}

    /// The next line without its ending, cut a little past `max_answer_size`. Nothing at the end
    /// of input or once a signal has asked the program to end.
    std::optional<std::string> read_line();

    /// The next character, with `text::replacement_character` for bytes that are not one.
    std::optional<char32_t> read_character();

private:
    /// Waits until `unread_` holds something. False if it never will.
    bool fill();

    int descriptor_;
    std::function<void(Event)> on_event_;
    std::array<char, 16384> buffer_{};
    std::string_view unread_;
    bool ended_ = false;
};

}  // namespace hilo::terminal
