#pragma once

#include <limits>
#include <string>
#include <string_view>

namespace hilo::terminal {

enum class Tone { Normal, Strong, Good, Bad, Warning, Advice };

/// What an output can show. Views turn text into strings through it, so they need no terminal.
struct Look {
    static constexpr int unlimited = std::numeric_limits<int>::max();

    bool color = false;
    /// Words in place of drawings, and no symbols beyond ASCII.
    bool plain = true;
    int columns = unlimited;
    int rows = unlimited;

    /// `text` made safe to print, in the tone's colour.
    [[nodiscard]] std::string paint(std::string_view text, Tone tone = Tone::Normal) const;

    /// `text` painted, wrapped to the window and ended with a newline.
    [[nodiscard]] std::string line(std::string_view text, Tone tone = Tone::Normal) const;
};

/// The columns taken by text that `Look::paint` made.
[[nodiscard]] int painted_width(std::string_view painted);

}  // namespace hilo::terminal
