#include "terminal/look.hpp"

#include "text/display.hpp"

namespace hilo::terminal {
namespace {

/// Only the terminal's own palette, which its user has tuned to their background.
const char* escape_code(Tone tone) {
    switch (tone) {
        case Tone::Strong: return "\x1b[1m";
        case Tone::Good: return "\x1b[32m";
        case Tone::Bad: return "\x1b[31m";
        case Tone::Warning: return "\x1b[33m";
        case Tone::Advice: return "\x1b[36m";
        case Tone::Normal: break;
    }
    return "\x1b[0m";
}

}  // namespace

std::string Look::paint(std::string_view text, Tone tone) const {
    if (!color || tone == Tone::Normal) return text::printable(text);
    return escape_code(tone) + text::printable(text) + escape_code(Tone::Normal);
}

std::string Look::line(std::string_view text, Tone tone) const {
    std::string lines;
    for (const std::string_view row : text::wrap(text, columns)) lines += paint(row, tone) + '\n';
    return lines;
}

int painted_width(std::string_view painted) {
    int columns = 0;
    for (auto code = painted.find('\x1b'); code != std::string_view::npos;
         code = painted.find('\x1b')) {
        columns += text::width(painted.substr(0, code));
        painted.remove_prefix(painted.find('m', code) + 1);
    }
    return columns + text::width(painted);
}

}  // namespace hilo::terminal
