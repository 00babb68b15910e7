#include "terminal/signals.hpp"

#include <cerrno>
#include <csignal>
#include <initializer_list>
#include <poll.h>

namespace hilo::terminal {
namespace {

volatile std::sig_atomic_t stop_signal = 0;
volatile std::sig_atomic_t suspend_pending = 0;
volatile std::sig_atomic_t resume_pending = 0;
volatile std::sig_atomic_t resize_pending = 0;

void note(int signal) {
    switch (signal) {
        case SIGTSTP: suspend_pending = 1; break;
        case SIGCONT: resume_pending = 1; break;
        case SIGWINCH: resize_pending = 1; break;
        default:
            if (stop_signal == 0) stop_signal = signal;
    }
}

void handle(int signal, void (*handler)(int), int flags = 0) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = flags;
    sigaction(signal, &action, nullptr);
}

bool is_ignored(int signal) {
    struct sigaction action{};
    return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

bool take(volatile std::sig_atomic_t& pending) {
    if (pending == 0) return false;
    pending = 0;
    return true;
}

}  // namespace

void set_output_signals() {
    handle(SIGXFSZ, SIG_IGN);
    handle(SIGPIPE, SIG_DFL);
}

void catch_signals() {
    // No SA_RESTART for these: they must break into a write that nobody reads.
    for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGPIPE}) handle(signal, note);
    if (!is_ignored(SIGHUP)) handle(SIGHUP, note);  // as nohup asks
    for (const int signal : {SIGTSTP, SIGCONT, SIGWINCH}) handle(signal, note, SA_RESTART);
}

bool stop_requested() {
    return stop_signal != 0;
}

std::optional<Event> take_event() {
    if (stop_requested()) return Event::Stop;
    if (take(suspend_pending)) return Event::Suspend;
    if (take(resume_pending)) return Event::Resume;
    if (take(resize_pending)) return Event::Resize;
    return std::nullopt;
}

bool wait_for_input(int descriptor) {
    // Signals are held from the check until ppoll sleeps, so that none slips in between.
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    const bool pending = (stop_signal | suspend_pending | resume_pending | resize_pending) != 0;
    pollfd input{descriptor, POLLIN, 0};
    const bool readable = !pending && (ppoll(&input, 1, nullptr, &usual) >= 0 || errno != EINTR);
    sigprocmask(SIG_SETMASK, &usual, nullptr);
    return readable;
}

void suspend() {
    handle(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    handle(SIGTSTP, note, SA_RESTART);
    resume_pending = 1;  // without a shell to return to, nothing stopped and no SIGCONT comes
}

void obey_stop_request() {
    if (!stop_requested()) return;
    handle(stop_signal, SIG_DFL);
    std::raise(stop_signal);
}

}  // namespace hilo::terminal
