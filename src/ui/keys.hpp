// From the bytes that a terminal sends to the keys that were pressed.
#pragma once

#include <optional>
#include <string_view>
#include <variant>

namespace hilo::ui {

/// `Other` is every key that means nothing here, and the mouse.
enum class Key {
    Enter,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    CtrlD,
    CtrlL,
    CtrlU,
    CtrlW,
    Other
};

/// A character, or a key that types none.
using Keystroke = std::variant<char32_t, Key>;

/// Escape alone and the start of a longer key differ only in whether more bytes follow at once.
enum class MoreBytes { MayFollow, None };

/// Removes the first keystroke from `bytes`. Nothing if there is none, or it is not yet complete.
[[nodiscard]] std::optional<Keystroke> take_keystroke(std::string_view& bytes, MoreBytes more);

}  // namespace hilo::ui
