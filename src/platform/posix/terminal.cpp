#include "platform/terminal.hpp"

#include <algorithm>
#include <atomic>
#include <cctype>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "platform/process.hpp"

namespace hilo::platform {
namespace {

std::atomic<int> stop_signal = 0;
std::atomic<bool> suspend_pending = false;
std::atomic<bool> resume_pending = false;
std::atomic<bool> resize_pending = false;

/// The terminal's own modes, for as long as they are replaced.
std::optional<termios> cooked_modes;
/// Bytes still unread that were typed before that.
int bytes_before_raw_mode = 0;

void note_signal(int signal) {
    switch (signal) {
        case SIGTSTP: suspend_pending = true; break;
        case SIGCONT: resume_pending = true; break;
        case SIGWINCH: resize_pending = true; break;
        default:
            if (stop_signal == 0) stop_signal = signal;
    }
}

void set_handler(int signal, void (*handler)(int), int flags = 0) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = flags;
    sigaction(signal, &action, nullptr);
}

std::optional<Event> take_signal() {
    if (stop_requested()) return Event::End;
    if (suspend_pending.exchange(false)) return Event::Suspend;
    if (resume_pending.exchange(false)) return Event::Resume;
    if (resize_pending.exchange(false)) return Event::Resize;
    return std::nullopt;
}

/// As pselect: 1 when the stream is ready, 0 after the timeout, and -1 for a signal.
int wait_until_ready(Stream stream, std::optional<std::chrono::milliseconds> timeout,
                     const sigset_t* blocked = nullptr) {
    const int descriptor = static_cast<int>(stream);
    fd_set streams{};
    FD_SET(descriptor, &streams);
    const long count = timeout ? static_cast<long>(timeout->count()) : 0;
    const timespec limit{count / 1000, count % 1000 * 1'000'000};
    const bool input = stream == Stream::Input;
    return pselect(descriptor + 1, input ? &streams : nullptr, input ? nullptr : &streams, nullptr,
                   timeout ? &limit : nullptr, blocked);
}

/// Nothing when there is input to read.
std::optional<Event> wait_for_event(std::optional<std::chrono::milliseconds> timeout) {
    // Signals are blocked except inside pselect, so that none comes between the check and the wait.
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    std::optional<Event> event;
    while (!(event = take_signal())) {
        const int ready = wait_until_ready(Stream::Input, timeout, &usual);
        if (ready == 0) event = Event::Timeout;
        if (ready >= 0 || errno != EINTR) break;
    }
    sigprocmask(SIG_SETMASK, &usual, nullptr);
    return event;
}

/// The name counts, since a locale that came along through ssh need not be installed here.
bool locale_is_named_utf8() {
    std::string locale;
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (locale.empty()) locale = environment(variable);
    }
    std::erase(locale, '-');
    for (char& letter : locale) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return locale.find("utf8") != std::string::npos;
}

/// Many, such as en_IN, do not say so in their name.
bool locale_is_utf8() {
    std::setlocale(LC_CTYPE, "");
    const std::string encoding = nl_langinfo(CODESET);
    std::setlocale(LC_CTYPE, "C");
    return encoding == "UTF-8";
}

}  // namespace

void prepare_output() {
    set_handler(SIGXFSZ, SIG_IGN);  // a file size limit becomes a failed write
    set_handler(SIGPIPE, SIG_DFL);  // a closed pipe ends the program quietly
}

bool is_terminal(Stream stream) {
    return isatty(static_cast<int>(stream)) != 0;
}

WindowSize window_size() {
    winsize window{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    if (window.ws_col == 0 || window.ws_row == 0) return {};
    return {window.ws_col, window.ws_row};
}

bool is_dumb_terminal() {
    const std::string name = environment("TERM");
    return name.empty() || name == "dumb";
}

bool shows_unicode() {
    return (locale_is_named_utf8() || locale_is_utf8()) &&
           !environment("TERM").starts_with("linux");
}

std::error_code write(Stream stream, std::string_view bytes) {
    constexpr std::chrono::seconds patience(1);
    while (!bytes.empty()) {
        // A reader that has stalled must not keep alive a program that was told to stop.
        if (stop_requested() && wait_until_ready(stream, patience) == 0) break;

        const ssize_t count = ::write(static_cast<int>(stream), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            wait_until_ready(stream, patience);
        } else if (errno != EINTR) {
            return {errno, std::generic_category()};
        }
    }
    return {};
}

std::variant<std::string, Event> read_input(std::optional<std::chrono::milliseconds> timeout) {
    if (const auto event = wait_for_event(timeout)) return *event;

    std::string bytes(4096, '\0');
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return "";
    if (count <= 0) return Event::End;
    bytes.resize(static_cast<std::size_t>(count));

    // Linux hands over a Ctrl-D from before raw mode as a NUL.
    const int early = std::min(bytes_before_raw_mode, static_cast<int>(count));
    std::replace(bytes.begin(), bytes.begin() + early, '\0', '\x04');
    bytes_before_raw_mode -= early;
    return bytes;
}

RawMode::RawMode() {
    // In the background tcdrain waits for `fg`, so the modes read are not those of a shell's
    // editor.
    termios cooked{};
    if (tcdrain(STDIN_FILENO) != 0 || tcgetattr(STDIN_FILENO, &cooked) != 0) return;
    termios raw = cooked;
    raw.c_lflag &= ~tcflag_t{ICANON | ECHO | IEXTEN};
    raw.c_iflag &= ~tcflag_t{ICRNL | IXON};  // or Ctrl-S would freeze the board, while keys play on
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (tcsetattr(STDIN_FILENO, TCSANOW, &raw) == 0) cooked_modes = cooked;
    ioctl(STDIN_FILENO, FIONREAD, &bytes_before_raw_mode);
}

RawMode::~RawMode() {
    // In the background the modes belong to the shell, and setting them would stop the program.
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    const bool in_background = foreground > 0 && foreground != getpgrp();
    if (cooked_modes && !in_background) tcsetattr(STDIN_FILENO, TCSANOW, &*cooked_modes);
    cooked_modes.reset();
}

void catch_signals() {
    struct sigaction hang_up{};
    sigaction(SIGHUP, nullptr, &hang_up);
    if (hang_up.sa_handler != SIG_IGN) set_handler(SIGHUP, note_signal);  // nohup ignores it

    // No SA_RESTART for these: they must break into a write that nobody reads.
    for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGPIPE}) set_handler(signal, note_signal);
    for (const int signal : {SIGTSTP, SIGCONT, SIGWINCH}) {
        set_handler(signal, note_signal, SA_RESTART);
    }
}

bool stop_requested() {
    return stop_signal != 0;
}

bool window_closes_on_exit() {
    return false;
}

void exit_if_stop_requested() {
    if (!stop_requested()) return;
    set_handler(stop_signal, SIG_DFL);
    std::raise(stop_signal);
}

void suspend() {
    set_handler(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    set_handler(SIGTSTP, note_signal, SA_RESTART);
    resume_pending = true;  // with no shell to return to, nothing stopped and no SIGCONT comes
}

}  // namespace hilo::platform
