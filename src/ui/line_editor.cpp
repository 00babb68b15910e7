#include "ui/line_editor.hpp"

#include "text/display.hpp"
#include "text/unicode.hpp"
#include "ui/console.hpp"

namespace hilo::ui {

LineEditor::State LineEditor::press(Keystroke keystroke) {
    const std::size_t size = before_.size() + after_.size();
    if (const auto* character = std::get_if<char32_t>(&keystroke)) {
        if (size <= max_answer_size) before_ += text::encode({character, 1});
        withdraw_offer();
        return State::Editing;
    }
    const Key key = std::get<Key>(keystroke);
    if (size == 0 && key == Key::CtrlD) return State::EndOfInput;
    if (size == 0 && shortcuts_.contains(key)) {
        before_ = shortcuts_.at(key);
        return State::Entered;
    }
    if (key == Key::Up || key == Key::Down) {
        offer_choice(key);
    } else {
        edit(key);
        if (line().size() != size) withdraw_offer();
    }
    return key == Key::Enter ? State::Entered : State::Editing;
}

std::string LineEditor::view(const Style& style) const {
    // The last column stays free, because some terminals wrap as soon as it is written.
    int room = style.columns - text::width(prompt) - 1;
    const std::string before = text::printable(before_);
    std::string shown;
    for (auto rest = text::graphemes(before); !rest.empty(); rest.pop_back()) {
        if (text::width(rest.back()) >= room) break;
        room -= text::width(rest.back());
        shown.insert(0, rest.back());
    }
    const std::string up_to_cursor = "\r\x1b[" + std::to_string(prompt.size()) + "C" + shown;
    if (after_.empty()) return up_to_cursor + "\x1b[K";
    // Printing the first part again places the cursor, however wide the terminal draws it.
    return up_to_cursor + style.shorten(text::printable(after_), room) + "\x1b[K" + up_to_cursor;
}

void LineEditor::edit(Key key) {
    switch (key) {
        case Key::Backspace: take_before(); break;
        case Key::Delete: take_after(); break;
        case Key::Left: after_.insert(0, take_before()); break;
        case Key::Right: before_ += take_after(); break;
        case Key::Home: after_.insert(0, std::exchange(before_, "")); break;
        case Key::End: before_ += std::exchange(after_, ""); break;
        case Key::CtrlU: before_ = after_ = ""; break;
        case Key::CtrlW:
            while (before_.ends_with(' ')) before_.pop_back();
            while (!before_.empty() && !before_.ends_with(' ')) before_.pop_back();
            break;
        default: break;
    }
}

void LineEditor::offer_choice(Key direction) {
    if (choices_ == nullptr) return;
    if (const auto answer = choices_->offer(direction, line())) {
        before_ = *answer;
        after_.clear();
    }
}

void LineEditor::withdraw_offer() {
    if (choices_ != nullptr) choices_->withdraw_offer();
}

std::string LineEditor::take_before() {
    if (before_.empty()) return "";
    std::string taken(text::graphemes(before_).back());
    before_.resize(before_.size() - taken.size());
    return taken;
}

std::string LineEditor::take_after() {
    if (after_.empty()) return "";
    std::string taken(text::graphemes(after_).front());
    after_.erase(0, taken.size());
    return taken;
}

}  // namespace hilo::ui
