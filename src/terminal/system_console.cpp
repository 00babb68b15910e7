#include "terminal/system_console.hpp"

#include <cstdlib>
#include <sys/ioctl.h>
#include <unistd.h>

namespace hilo::terminal {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Look look_of(int descriptor, Preferences preferences) {
    const bool plain = preferences.plain || environment("HILO_PLAIN") == "1" ||
                       environment("TERM") == "dumb" || isatty(STDOUT_FILENO) == 0 ||
                       isatty(descriptor) == 0;
    const bool color = preferences.color == ColorChoice::Auto
                           ? !plain && environment("NO_COLOR").empty()
                           : preferences.color == ColorChoice::Always;
    return {.color = color, .plain = plain};
}

Look fitted_to_window(Look look) {
    if (look.plain) return look;
    winsize window{};
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    look.columns = known ? window.ws_col : 80;
    look.rows = known ? window.ws_row : 24;
    return look;
}

}  // namespace

SystemConsole::SystemConsole(Preferences preferences)
    : output_look_(look_of(STDOUT_FILENO, preferences)),
      error_look_(look_of(STDERR_FILENO, preferences)),
      interactive_(isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0),
      output_(STDOUT_FILENO),
      input_(STDIN_FILENO, [this](Event event) { on_event(event); }) {
    set_output_signals();
}

Look SystemConsole::look() const {
    return fitted_to_window(output_look_);
}

void SystemConsole::write(std::string_view rendered) {
    output_.write(rendered);
}

void SystemConsole::complain(std::string_view message, Tone tone) {
    output_.flush();  // keeps the order on a shared screen
    Output errors(STDERR_FILENO);
    errors.write(fitted_to_window(error_look_).line(message, tone));
    errors.flush();
}

std::optional<std::string> SystemConsole::ask(const Question& question) {
    if (!last_question_) {
        if (interactive_ && !output_look_.plain) editor_.emplace(input_);
        catch_signals();
    }
    last_question_ = question;
    show(question);
    if (output_.error()) return std::nullopt;  // nobody can see the game any more

    auto answer = editor_ ? editor_->read_line(question) : input_.read_line();
    if (!answer || !interactive_) write("\n");  // no Enter was echoed
    return answer;
}

std::error_code SystemConsole::close() {
    output_.flush();
    editor_.reset();
    obey_stop_request();
    return output_.error();
}

void SystemConsole::show(const Question& question) {
    write(question.text);
    if (!editor_) write(prompt);
    output_.flush();
}

void SystemConsole::on_event(Event event) {
    switch (event) {
        case Event::Stop:
            if (editor_) LineEditor::let_go_if_in_background();
            break;
        case Event::Suspend:
            if (editor_) editor_->release_terminal();
            suspend();
            break;
        case Event::Resume:
            // The shell has used the screen meanwhile.
            if (interactive_ && last_question_) show(*last_question_);
            if (editor_) editor_->reclaim_terminal();
            break;
        case Event::Resize:
            if (editor_) editor_->resize();
            break;
    }
}

}  // namespace hilo::terminal
