#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/keys.hpp"
#include "ui/style.hpp"

namespace hilo::ui {

/// Keys that give a whole answer when they are pressed on an empty line.
using Shortcuts = std::map<Key, std::string>;

/// Answers that Down puts on the line in turn, and Up the other way round.
using Choices = std::vector<std::string>;

/// One line as it is being typed. It does no input or output itself.
class LineEditor {
public:
    enum class State { Editing, Entered, EndOfInput };

    void set_shortcuts(Shortcuts shortcuts) { shortcuts_ = std::move(shortcuts); }
    void set_choices(Choices choices) { choices_ = std::move(choices); }

    State press(Keystroke keystroke);

    [[nodiscard]] std::string line() const { return before_ + after_; }

    /// What redraws the line after its prompt, and places the cursor. A long line scrolls sideways.
    [[nodiscard]] std::string view(const Style& style) const;

private:
    void edit(Key key);
    void offer_choice(Key direction);
    std::string take_before();
    std::string take_after();

    Shortcuts shortcuts_;
    Choices choices_;
    /// The choice that was last put on the line.
    std::optional<std::size_t> offered_;
    /// The text on either side of the cursor.
    std::string before_;
    std::string after_;
};

}  // namespace hilo::ui
