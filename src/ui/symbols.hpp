// All that hilo draws beyond ASCII, each beside its stand-in. `Style::symbol` chooses.
#pragma once

namespace hilo::ui {

struct Symbol {
    const char* unicode;
    const char* ascii;
};

namespace symbols {

// Each of these takes one column.
inline constexpr Symbol right{"✓", "+"};
inline constexpr Symbol wrong{"✗", "x"};
inline constexpr Symbol ruled_out{"×", "x"};
inline constexpr Symbol thin_line{"─", "-"};
inline constexpr Symbol thick_line{"━", "="};
inline constexpr Symbol dot{"·", "."};
inline constexpr Symbol current{"●", "@"};
inline constexpr Symbol previous{"○", "o"};
inline constexpr Symbol axis{"│", "|"};
inline constexpr Symbol bar{"■", "#"};
inline constexpr Symbol offered{"→", "*"};
inline constexpr Symbol ellipsis{"…", "~"};

inline constexpr Symbol up_key{"↑", "Up"};
inline constexpr Symbol down_key{"↓", "Down"};
inline constexpr Symbol right_key{"→", "Right"};

}  // namespace symbols
}  // namespace hilo::ui
