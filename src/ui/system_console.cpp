#include "ui/system_console.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "platform/process.hpp"

namespace hilo::ui {
namespace {

using platform::environment;
using platform::Event;
using platform::is_terminal;
using platform::Stream;

bool is_interactive() {
    return is_terminal(Stream::Input) && is_terminal(Stream::Output);
}

Style style_of(Stream stream, Preferences preferences) {
    const bool plain = preferences.plain || environment("HILO_PLAIN") == "1" ||
                       platform::is_dumb_terminal() || !is_terminal(Stream::Output) ||
                       !is_terminal(stream);
    return {.color = preferences.color.value_or(!plain && environment("NO_COLOR").empty()),
            .plain = plain,
            .ascii = !platform::shows_unicode()};
}

Style fitted_to_window(Style style) {
    if (style.plain) return style;
    const platform::WindowSize window = platform::window_size();
    style.columns = window.columns;
    style.rows = window.rows;
    return style;
}

}  // namespace

SystemConsole::SystemConsole(Preferences preferences)
    : output_style_(style_of(Stream::Output, preferences)),
      error_style_(style_of(Stream::Error, preferences)),
      interactive_(is_interactive()),
      edits_lines_(interactive_ && !output_style_.plain) {
    platform::prepare_output();
}

Style SystemConsole::style() const {
    return fitted_to_window(output_style_);
}

bool SystemConsole::has_keyboard() const {
    return is_terminal(Stream::Input);
}

void SystemConsole::print(std::string_view painted) {
    if (output_style_.board) {
        board_.add_lines(painted);
    } else {
        print_data(wrap(painted, style().columns));
    }
}

void SystemConsole::print_data(std::string_view data) {
    unwritten_ += data;
    if (unwritten_.size() >= 16384) flush();
}

void SystemConsole::print_invalid(std::string_view message) {
    if (output_style_.board) {
        board_.add_warning(message);
    } else {
        print_paragraph(message, Tone::Warning);
    }
}

void SystemConsole::print_error(std::string_view message, Tone tone) {
    if (output_style_.board) board_.add_warning(message);
    if (output_style_.board && is_terminal(Stream::Error)) return;
    flush();  // keeps the order on a shared screen
    const Style errors = fitted_to_window(error_style_);
    std::ignore = platform::write(Stream::Error, wrap(errors.line(message, tone), errors.columns));
}

std::optional<std::string> SystemConsole::read_line(const DrawQuestion& draw) {
    if (!std::exchange(has_asked_, true)) {
        platform::catch_signals();
        take_terminal();
    }
    editor_ = LineEditor();
    show(draw);
    if (output_error_) return std::nullopt;  // nobody can see the game any more

    auto line = edits_lines_ ? read_edited_line(draw) : read_plain_line(draw);
    if (platform::stop_requested()) line.reset();
    const bool enter_was_echoed = line && interactive_ && !edits_lines_;
    if (!enter_was_echoed && !output_style_.board) print_data("\n");
    board_ = {};
    return line;
}

void SystemConsole::open_board() {
    output_style_.board = edits_lines_;
}

void SystemConsole::close_board() {
    restore_screen();
    output_style_.board = false;
    print(std::exchange(board_, {}).contents(style()));
}

std::error_code SystemConsole::close() {
    flush();
    raw_mode_.reset();
    platform::exit_if_stop_requested();
    return output_error_;
}

void SystemConsole::flush() {
    if (!output_error_) output_error_ = platform::write(Stream::Output, unwritten_);
    unwritten_.clear();
}

void SystemConsole::take_terminal() {
    if (edits_lines_) raw_mode_.emplace();
}

void SystemConsole::use_alternate_screen(bool wanted) {
    if (std::exchange(on_alternate_screen_, wanted) == wanted) return;
    // Erased first, because some terminals leave parts of it on the ordinary screen.
    print_data(wanted ? "\x1b[?1049h" : "\x1b[H\x1b[J\x1b[?1049l");
}

void SystemConsole::capture_mouse(bool wanted) {
    if (std::exchange(mouse_captured_, wanted) == wanted) return;
    print_data(wanted ? "\x1b[?1006h\x1b[?1000h" : "\x1b[?1000l\x1b[?1006l");
}

void SystemConsole::restore_screen() {
    capture_mouse(false);
    use_alternate_screen(false);
}

void SystemConsole::show(const DrawQuestion& draw) {
    const Style now = style();
    const Question question = draw(now);
    editor_.set_shortcuts(question.shortcuts);
    editor_.set_choices(question.choices);
    if (now.board) {
        use_alternate_screen(true);
        // On this screen a free wheel sends arrow keys. But only a free mouse can select text.
        capture_mouse(!question.shortcuts.empty() || question.choices != nullptr);
        print_data("\x1b[H\x1b[J" + board_.draw(question, now));
    } else {
        print(question.text);
    }
    print_data(prompt);
    if (!editor_.line().empty()) print_data(editor_.view(style()));
    flush();
}

std::optional<std::string> SystemConsole::read_edited_line(const DrawQuestion& draw) {
    using State = LineEditor::State;
    for (MoreBytes more = MoreBytes::MayFollow; !input_ended_; more = wait_for_input(draw)) {
        State state = State::Editing;
        std::string_view rest = unread_;
        const auto offered_before = editor_.offered();
        while (const auto keystroke = take_keystroke(rest, more)) {
            if (*keystroke == Keystroke(Key::CtrlL) && output_style_.board) show(draw);
            state = editor_.press(*keystroke);
            if (state != State::Editing) break;
        }
        if (editor_.offered() != offered_before) show(draw);
        if (rest.size() < unread_.size()) print_data(editor_.view(style()));
        unread_ = std::string(rest);
        if (state == State::Entered) return editor_.line();
        if (state == State::EndOfInput) break;
    }
    return std::nullopt;
}

std::optional<std::string> SystemConsole::read_plain_line(const DrawQuestion& draw) {
    constexpr std::size_t kept = max_answer_size + 2;  // still too long without a carriage return
    while (!input_ended_ && unread_.find('\n') == std::string::npos) {
        unread_.resize(std::min(unread_.size(), kept));
        wait_for_input(draw);
    }
    if (unread_.empty()) return std::nullopt;
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

MoreBytes SystemConsole::wait_for_input(const DrawQuestion& draw) {
    flush();
    constexpr std::chrono::milliseconds escape_delay(50);
    const bool in_mid_key = edits_lines_ && !unread_.empty();
    const auto input =
        platform::read_input(in_mid_key ? std::optional(escape_delay) : std::nullopt);
    if (const auto* bytes = std::get_if<std::string>(&input)) {
        unread_ += *bytes;
        return MoreBytes::MayFollow;
    }
    switch (std::get<Event>(input)) {
        case Event::Timeout: return MoreBytes::None;
        case Event::End: input_ended_ = true; break;
        case Event::Suspend:
            restore_screen();
            flush();
            raw_mode_.reset();
            platform::suspend();
            break;
        case Event::Resume:  // a shell has used the terminal meanwhile
            take_terminal();
            if (interactive_) show(draw);
            break;
        case Event::Resize:
            if (output_style_.board) show(draw);
            break;
    }
    return MoreBytes::MayFollow;
}

void keep_window_open() {
    if (!platform::window_closes_on_exit() || !is_interactive() || platform::stop_requested()) {
        return;
    }
    std::ignore = platform::write(Stream::Output, "\nPress Enter to close this window.\n");
    std::ignore = platform::read_input(std::nullopt);
}

}  // namespace hilo::ui
