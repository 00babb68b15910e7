#include "ui/choices.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace hilo::ui {

std::optional<std::string> Choices::offer(Key direction, std::string_view line) {
    if (!offered_) {
        typed_ = text::alphabetical(line);
        // Otherwise whoever types José would be offered Jose.
        const auto whole = std::ranges::find(answers_, text::fold(line), text::fold);
        if (whole != answers_.end()) {
            offered_ = static_cast<std::size_t>(whole - answers_.begin());
            return *whole;
        }
    }
    const std::size_t count = answers_.size();
    const bool is_down = direction == Key::Down;
    // The list is a ring, and the first press enters it at one end.
    std::size_t place = offered_.value_or(is_down ? count - 1 : 0);
    for (std::size_t tried = 0; tried < count; ++tried) {
        place = (is_down ? place + 1 : place + count - 1) % count;
        if (text::alphabetical(answers_[place]).starts_with(typed_)) {
            offered_ = place;
            return answers_[place];
        }
    }
    return std::nullopt;
}

}  // namespace hilo::ui
