#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "ui/choices.hpp"
#include "ui/keys.hpp"
#include "ui/style.hpp"

namespace hilo::ui {

/// Keys that give a whole answer when they are pressed on an empty line.
using Shortcuts = std::map<Key, std::string>;

/// One line as it is being typed. It does no input or output itself.
class LineEditor {
public:
    enum class State { Editing, Entered, EndOfInput };

    void set_shortcuts(Shortcuts shortcuts) { shortcuts_ = std::move(shortcuts); }
    void set_choices(Choices* choices) { choices_ = choices; }

    State press(Keystroke keystroke);

    [[nodiscard]] std::string line() const { return before_ + after_; }
    /// The place of the choice that is on the line.
    [[nodiscard]] std::optional<std::size_t> offered() const {
        return choices_ != nullptr ? choices_->offered() : std::nullopt;
    }

    /// What redraws the line after its prompt, and places the cursor. A long line scrolls sideways.
    [[nodiscard]] std::string view(const Style& style) const;

private:
    void edit(Key key);
    void withdraw_offer();
    void offer_choice(Key direction);
    std::string take_before();
    std::string take_after();

    Shortcuts shortcuts_;
    Choices* choices_ = nullptr;
    /// The text on either side of the cursor.
    std::string before_;
    std::string after_;
};

}  // namespace hilo::ui
