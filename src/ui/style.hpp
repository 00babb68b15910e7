#pragma once

#include <limits>
#include <string>
#include <string_view>

#include "ui/symbols.hpp"

namespace hilo::ui {

enum class Tone { Normal, Strong, Good, Bad, Warning, Advice };

/// What an output can show. Views make their strings through it, so they need no terminal.
struct Style {
    static constexpr int unlimited = std::numeric_limits<int>::max();

    bool color = false;
    /// Words in place of drawings, and no symbols beyond ASCII.
    bool plain = true;
    int columns = unlimited;
    int rows = unlimited;
    /// Whether this is the board, where each question replaces the one before.
    bool board = false;
    /// Whether drawings keep to ASCII, because the terminal may garble anything else.
    bool ascii = false;

    [[nodiscard]] std::string symbol(Symbol symbol) const {
        return plain || ascii ? symbol.ascii : symbol.unicode;
    }

    /// Cut down to `width` columns, ending in an ellipsis if anything was cut.
    [[nodiscard]] std::string shorten(std::string_view text, int width) const;

    /// Like `shorten`, but keeps terminals from reversing the figures after a Hebrew name, say.
    [[nodiscard]] std::string before_figures(std::string_view text, int width) const;

    /// `text` made safe to print, in the tone's colour.
    [[nodiscard]] std::string paint(std::string_view text, Tone tone = Tone::Normal) const;

    /// `text` painted, and ended with a newline.
    [[nodiscard]] std::string line(std::string_view text, Tone tone = Tone::Normal) const {
        return paint(text, tone) + '\n';
    }
};

/// The columns taken by painted text.
[[nodiscard]] int painted_width(std::string_view painted);

/// Breaks painted lines at spaces to fit `columns`. A longer word, such as a path, stays whole,
/// and so does a pair of numbers like "4 to 7" or "3 in 7".
[[nodiscard]] std::string wrap(std::string_view painted, int columns);

}  // namespace hilo::ui
