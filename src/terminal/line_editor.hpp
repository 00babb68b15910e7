// Line editing through libedit. Assumes that standard input and output are a terminal that speaks
// UTF-8, whatever the locale says.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <termios.h>

#include "terminal/console.hpp"
#include "terminal/input.hpp"

struct editline;

namespace hilo::terminal {

/// Owns the terminal's modes from construction to destruction.
class LineEditor {
public:
    explicit LineEditor(Input& input);
    ~LineEditor();
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;

    /// Shows the prompt and lets the player edit one line.
    std::optional<std::string> read_line(const Question& question);

    /// Puts back the modes that the terminal had before, for a shell to use.
    void release_terminal() const;
    /// Takes the terminal again and redraws the line.
    void reclaim_terminal() const;
    void resize() const;
    /// In the background the modes belong to the shell, and touching them would stop the program.
    static void let_go_if_in_background();

private:
    static LineEditor& owner(editline* editor);
    int next_character(wchar_t& character);
    [[nodiscard]] unsigned char answer_with(std::string_view word) const;

    Input& input_;
    termios original_modes_{};
    editline* editor_;
    const Question* question_ = nullptr;
    /// Bytes still unread that were typed before the editor began.
    int typed_early_ = 0;
};

}  // namespace hilo::terminal
