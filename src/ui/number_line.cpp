#include "ui/number_line.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <fmt/format.h>

#include "text/display.hpp"

namespace hilo::ui {
namespace {

/// A range laid out over cells, between its two labels.
class Axis {
public:
    Axis(const Style& style, Range range)
        : range_(range),
          left_(fmt::format("{} ", range.min())),
          right_(fmt::format(" {}", range.max())),
          // The last column stays free, because some terminals wrap as soon as it is written.
          cells_(std::clamp(style.columns - 1 - text::width(left_ + right_), 1, max_cells)) {}

    [[nodiscard]] int margin() const { return text::width(left_); }

    /// The first cell of a number's share of the line.
    [[nodiscard]] int cell(int number) const {
        return static_cast<int>(std::int64_t{number - range_.min()} * cells_ / range_.size());
    }

    [[nodiscard]] std::string draw(const auto& symbol_at) const {
        std::string line = left_;
        for (int cell = 0; cell < cells_; ++cell) line += symbol_at(cell);
        return line + right_ + '\n';
    }

private:
    /// One for each number of Higher or Lower. A longer line is harder to take in.
    static constexpr int max_cells = 101;

    Range range_;
    std::string left_;
    std::string right_;
    int cells_;
};

/// Nothing if they do not fit on a line.
std::optional<std::string> list_numbers(const Style& style, Range range, Range possible) {
    std::string numbers;
    std::string marks;
    for (int number = range.min(); number <= range.max(); ++number) {
        const std::string digits = std::to_string(number);
        numbers += digits + ' ';
        marks += text::repeat(possible.contains(number) ? " " : style.symbol(symbols::ruled_out),
                              text::width(digits)) +
                 ' ';
        if (text::width(numbers) > std::min(style.columns, 80)) return std::nullopt;
    }
    numbers.pop_back();
    marks.erase(marks.find_last_not_of(' ') + 1);
    return style.line(numbers, Tone::Strong) +
           (marks.empty() ? "\n" : style.line(marks, Tone::Bad));
}

}  // namespace

std::string position_line(const Style& style, Range range, int number,
                          std::optional<int> previous) {
    if (style.plain) {
        constexpr std::array places{"very low", "fairly low", "near the middle", "fairly high",
                                    "very high"};
        const auto place = static_cast<std::size_t>(number - range.min()) * places.size() /
                           static_cast<std::size_t>(range.size());
        return style.line(
            fmt::format("That is {} on a scale of {}.", places.at(place), range_in_words(range)));
    }
    const Axis axis(style, range);
    return axis.draw([&](int cell) -> std::string {
        if (cell == axis.cell(number)) {
            return style.paint(style.symbol(symbols::current), Tone::Strong);
        }
        const bool is_previous = previous && cell == axis.cell(*previous);
        return style.symbol(is_previous ? symbols::previous : symbols::thin_line);
    });
}

std::string possible_line(const Style& style, Range range, Range possible) {
    const std::string label = range_in_words(possible);
    if (style.plain) return possible == range ? "" : style.line("Still possible: " + label + ".");

    if (const auto listed = list_numbers(style, range, possible)) return *listed;
    const Axis axis(style, range);
    const int first = axis.cell(possible.min());
    const int count = std::max(1, axis.cell(possible.max() + 1) - first);
    std::string line = axis.draw([&](int cell) {
        return style.symbol(cell >= first && cell < first + count ? symbols::thick_line
                                                                  : symbols::dot);
    });
    if (possible == range) return line;

    const int centred = axis.margin() + first + (count - text::width(label)) / 2;
    const int indent = std::min(centred, style.columns - 1 - text::width(label));
    return line + text::repeat(" ", indent) + style.paint(label, Tone::Strong) + '\n';
}

std::string range_in_words(Range range) {
    if (range.size() == 1) return std::to_string(range.min());
    return fmt::format("{} to {}", range.min(), range.max());
}

}  // namespace hilo::ui
