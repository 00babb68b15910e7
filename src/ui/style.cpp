#include "ui/style.hpp"

#include "text/display.hpp"
#include "text/unicode.hpp"

namespace hilo::ui {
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

/// Words, except that "4 to 7" and "3 in 7" are one piece each: broken, they are misread.
std::vector<std::string_view> unbreakable_pieces(std::string_view line) {
    const std::vector<std::string_view> words = text::split(line, ' ');
    std::vector<std::string_view> pieces;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool number = !words[i].empty() && words[i].back() >= '0' && words[i].back() <= '9';
        const bool pair =
            number && i + 2 < words.size() && (words[i + 1] == "to" || words[i + 1] == "in");
        pieces.emplace_back(words[i].begin(), words[pair ? i + 2 : i].end());
        if (pair) i += 2;
    }
    return pieces;
}

}  // namespace

std::string Style::shorten(std::string_view text, int width) const {
    return text::shorten(text, width, symbol(symbols::ellipsis));
}

std::string Style::before_figures(std::string_view text, int width) const {
    constexpr const char* left_to_right_mark = "\u200E";
    const std::string shown = shorten(text, width);
    return !plain && text::has_right_to_left(shown) ? shown + left_to_right_mark : shown;
}

std::string Style::paint(std::string_view text, Tone tone) const {
    if (!color || tone == Tone::Normal) return text::printable(text);
    // Yellow is faint on white, so it marks only the first words, such as "Invalid guess."
    const std::size_t stop = tone == Tone::Warning ? text.find_first_of(".:") : std::string::npos;
    const std::string_view marked = stop == std::string::npos ? text : text.substr(0, stop + 1);
    return escape_code(tone) + text::printable(marked) + escape_code(Tone::Normal) +
           text::printable(text.substr(marked.size()));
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

std::string wrap(std::string_view painted, int columns) {
    if (columns == Style::unlimited) return std::string(painted);
    std::string wrapped;
    for (const std::string_view line : text::split(painted, '\n')) {
        int used = 0;
        for (const std::string_view word : unbreakable_pieces(line)) {
            if (used > 0 && used + painted_width(word) > columns) {
                wrapped.back() = '\n';
                used = 0;
            }
            wrapped += std::string(word) + ' ';
            used += painted_width(word) + 1;
        }
        wrapped.back() = '\n';
    }
    wrapped.pop_back();
    return wrapped;
}

}  // namespace hilo::ui
