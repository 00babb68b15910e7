// Any bytes become keystrokes, all of them are used up, and the edited line is text.
#include "ui/keys.hpp"

#include "target.hpp"
#include "ui/line_editor.hpp"

void fuzz(std::string_view input) {
    using namespace hilo::ui;
    LineEditor editor;
    for (const MoreBytes more : {MoreBytes::MayFollow, MoreBytes::None}) {
        while (const auto keystroke = take_keystroke(input, more)) editor.press(*keystroke);
    }
    require(input.empty());
    require(!hilo::text::find_non_text(editor.line()));
    require(editor.line().find('\x1b') == std::string::npos);
    require(!hilo::text::find_non_text(editor.view({.plain = false, .columns = 40})));
}
