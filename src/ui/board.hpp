// In a terminal, play happens on one page that is drawn again after each answer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/console.hpp"

namespace hilo::ui {

/// What was printed since the last answer, and its place around the next question.
class Board {
public:
    void add_lines(std::string_view painted) { lines_ += painted; }
    void add_warning(std::string_view message) { warnings_.emplace_back(message); }

    /// All that stands above the prompt. Blank lines give way if the window is too low.
    [[nodiscard]] std::string draw(const Question& question, const Style& style) const;

    /// The lines and the warnings, whole, for the ordinary screen.
    [[nodiscard]] std::string contents(const Style& style) const;

private:
    [[nodiscard]] std::string draw_game(const Question& question, const Style& style) const;
    [[nodiscard]] std::string draw_result(const Style& style, int most_rows) const;
    [[nodiscard]] std::string draw_foot(const std::string& keys, const Style& style,
                                        int most_rows) const;
    [[nodiscard]] std::string whole_warnings(const Style& style) const;
    [[nodiscard]] std::string brief_warnings(const Style& style, int rows) const;

    std::string lines_;
    std::vector<std::string> warnings_;
};

/// Cuts lines into pages of at most `rows`, at blank lines where it can, but not at one that would
/// leave the last line or two alone.
[[nodiscard]] std::vector<std::string> paginate(std::string_view lines, int rows);

}  // namespace hilo::ui
