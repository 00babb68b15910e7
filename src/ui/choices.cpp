#include "ui/choices.hpp"

#include "text/unicode.hpp"

namespace hilo::ui {

std::optional<std::string> Choices::offer(Key direction, std::string_view line) {
    if (!offered_) typed_ = text::alphabetical(line);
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
