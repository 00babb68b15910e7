#include "terminal/line_editor.hpp"

#include <clocale>
#include <cstdio>
#include <new>
#include <sys/ioctl.h>
#include <tuple>
#include <unistd.h>

#include <histedit.h>

#include "text/characters.hpp"
#include "text/encoding.hpp"

namespace hilo::terminal {
namespace {

EditLine* start_libedit() {
    // In any other locale libedit drops what is not ASCII.
    if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
    EditLine* editor = el_init("hilo", stdin, stdout, stderr);
    if (editor == nullptr) throw std::bad_alloc();
    return editor;
}

std::size_t typed_length(EditLine* editor) {
    const LineInfoW* line = el_wline(editor);
    return static_cast<std::size_t>(line->lastchar - line->buffer);
}

}  // namespace

LineEditor::LineEditor(Input& input) : input_(input) {
    tcgetattr(STDIN_FILENO, &original_modes_);
    editor_ = start_libedit();
    el_set(editor_, EL_CLIENTDATA, this);
    el_set(editor_, EL_EDITOR, "emacs");
    el_set(editor_, EL_PROMPT, +[](EditLine*) { return prompt; });

    // libedit's own reader misses signals, and drops bad bytes without a trace.
    el_wset(
        editor_, EL_GETCFN, +[](EditLine* editor, wchar_t* character) {
            return owner(editor).next_character(*character);
        });
    // No echo between prompts either, or keys typed ahead would show twice.
    el_set(editor_, EL_SETTY, "-x", "-echo", "-icanon", nullptr);
    ioctl(STDIN_FILENO, FIONREAD, &typed_early_);

    el_wset(
        editor_, EL_ADDFN, L"answer-up", L"", +[](EditLine* editor, wint_t) {
            return owner(editor).answer_with(owner(editor).question_->up);
        });
    el_wset(
        editor_, EL_ADDFN, L"answer-down", L"", +[](EditLine* editor, wint_t) {
            return owner(editor).answer_with(owner(editor).question_->down);
        });
    for (const auto& [keys, action] : {std::pair{"\\e[A", "answer-up"},
                                       {"\\eOA", "answer-up"},
                                       {"\\e[B", "answer-down"},
                                       {"\\eOB", "answer-down"},
                                       {"\\e[3~", "ed-delete-next-char"},
                                       {"^W", "ed-delete-prev-word"},
                                       {"\t", "ed-insert"}}) {
        el_set(editor_, EL_BIND, keys, action, nullptr);
    }
}

LineEditor::~LineEditor() {
    el_end(editor_);
    release_terminal();
}

std::optional<std::string> LineEditor::read_line(const Question& question) {
    question_ = &question;
    int length = 0;
    const wchar_t* typed = el_wgets(editor_, &length);
    std::fflush(stdout);
    if (typed == nullptr || length <= 0 || stop_requested()) return std::nullopt;

    std::string line = text::encode(std::u32string(typed, typed + length));
    if (!line.ends_with('\n')) return std::nullopt;  // the terminal went away in mid-line
    line.pop_back();
    return line;
}

void LineEditor::release_terminal() const {
    tcsetattr(STDIN_FILENO, TCSADRAIN, &original_modes_);
}

void LineEditor::reclaim_terminal() const {
    // libedit believes that its modes are still set, so it must leave them before it will set them.
    el_set(editor_, EL_PREP_TERM, 0);
    el_set(editor_, EL_PREP_TERM, 1);
    el_set(editor_, EL_REFRESH);
}

void LineEditor::resize() const {
    el_resize(editor_);
}

void LineEditor::let_go_if_in_background() {
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    if (foreground > 0 && foreground != getpgrp()) {
        std::ignore = std::freopen("/dev/null", "r", stdin);
    }
}

LineEditor& LineEditor::owner(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return *static_cast<LineEditor*>(self);
}

int LineEditor::next_character(wchar_t& character) {
    const bool too_long = typed_length(editor_) > max_answer_size;
    auto typed = input_.read_character();
    while (too_long && typed && *typed != U'\n' && *typed != U'\r') typed = input_.read_character();
    if (!typed) return 0;
    if (typed_early_ > 0) {
        --typed_early_;
        if (*typed == 0) return 0;  // how Linux hands over a Ctrl-D from before the change of mode
    }

    // The controls within ASCII are editing keys. Any other would vanish, or be echoed.
    const bool unfit = *typed == 0 || (*typed >= 0x80 && text::is_control(*typed));
    character = static_cast<wchar_t>(unfit ? text::replacement_character : *typed);
    return 1;
}

unsigned char LineEditor::answer_with(std::string_view word) const {
    if (!word.empty() && typed_length(editor_) == 0) {
        el_push(editor_, (std::string(word) + '\n').c_str());
    }
    return CC_NORM;
}

}  // namespace hilo::terminal
