#include "support/process.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <stdexcept>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

extern char** environ;  // NOLINT(readability-redundant-declaration): no header has it on macOS

namespace hilo::test {
namespace {

std::array<int, 2> make_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return ends;
}

/// The test's end of a pseudo-terminal, and the program's.
std::array<int, 2> make_terminal() {
    const int ours = posix_openpt(O_RDWR | O_NOCTTY);
    if (ours < 0 || grantpt(ours) != 0 || unlockpt(ours) != 0) {
        throw std::runtime_error("cannot make a pseudo-terminal");
    }
    fcntl(ours, F_SETFD, FD_CLOEXEC);
    return {ours, open(ptsname(ours), O_RDWR | O_NOCTTY | O_CLOEXEC)};
}

bool is_in(const fd_set& set, int descriptor) {
    return descriptor >= 0 && FD_ISSET(descriptor, &set);
}

void shut(int& descriptor) {
    if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

void transmit(int descriptor, std::string_view& unsent) {
    const ssize_t count = write(descriptor, unsent.data(), unsent.size());
    if (count >= 0) unsent.remove_prefix(static_cast<std::size_t>(count));
    if (count < 0 && errno != EAGAIN) unsent = {};
}

void receive(int& descriptor, std::string& text) {
    std::array<char, 65536> buffer{};
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
    if (count == 0 || (count < 0 && errno != EAGAIN)) shut(descriptor);
}

/// 0 in the child.
pid_t fork_or_throw() {
    std::signal(SIGCHLD, SIG_DFL);  // so that a child keeps its number until it is waited for
    const pid_t pid = fork();
    if (pid < 0) throw std::runtime_error("cannot start a process");
    return pid;
}

[[noreturn]] void become(Launch launch) {
    if (const char* path = std::getenv("PATH")) launch.environment.emplace("PATH", path);
    std::array<char*, 1> no_variables{};
    environ = no_variables.data();
    for (const auto& [name, value] : launch.environment) setenv(name.c_str(), value.c_str(), 1);
    for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
    const rlimit no_core_dump{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_dump);

    std::vector<char*> arguments(launch.command.size() + 1);
    for (std::size_t i = 0; i < launch.command.size(); ++i) arguments[i] = launch.command[i].data();
    if (chdir(launch.folder.c_str()) == 0) execvp(launch.command.at(0).c_str(), arguments.data());
    _exit(127);
}

}  // namespace

bool has_command(const std::string& name) {
    return Process({{"sh", "-c", "command -v " + name}, "/", {}, {}}).finish().status == 0;
}

Process::Process(const Launch& launch) : on_terminal_(launch.columns.has_value()) {
    std::signal(SIGPIPE, SIG_IGN);  // the program may end before it has read everything
    if (launch.columns) {
        const auto terminal = make_terminal();
        in_ = terminal[0];
        resize(*launch.columns);
        pid_ = fork_or_throw();
        if (pid_ == 0) {
            setsid();
            ioctl(terminal[1], TIOCSCTTY, 0);
            for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
                dup2(terminal[1], stream);
            }
            become(launch);
        }
        close(terminal[1]);
        out_ = fcntl(in_, F_DUPFD_CLOEXEC, 0);
    } else {
        const auto in = make_pipe();
        const auto out = make_pipe();
        const auto err = make_pipe();
        pid_ = fork_or_throw();
        if (pid_ == 0) {
            dup2(in[0], STDIN_FILENO);
            dup2(out[1], STDOUT_FILENO);
            dup2(err[1], STDERR_FILENO);
            become(launch);
        }
        for (const int childs_end : {in[0], out[1], err[1]}) close(childs_end);
        in_ = in[1];
        out_ = out[0];
        err_ = err[0];
    }
    fcntl(in_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
    if (pid_ && kill(*pid_, SIGKILL) == 0) waitpid(*pid_, nullptr, 0);
    for (int* descriptor : {&in_, &out_, &err_}) shut(*descriptor);
}

pid_t Process::pid() const {
    if (!pid_) throw std::logic_error("the program has ended");
    return *pid_;
}

void Process::send_signal(int signal) const {
    if (kill(pid(), signal) != 0) throw std::runtime_error("cannot send a signal");
}

void Process::send(std::string_view input) {
    unsent_ = input;
    exchange_until([&] { return unsent_.empty(); });
}

std::string Process::read_until(std::string_view text) {
    exchange_until([&] { return result_.out.find(text, already_read_) != std::string::npos; });
    const std::size_t start = already_read_;
    already_read_ = result_.out.find(text, start) + text.size();
    return result_.out.substr(start, already_read_ - start);
}

std::string Process::answer(std::string_view input) {
    send(input);
    return read_until("\n> ");
}

void Process::close_input() {
    shut(in_);
}

void Process::close_output() {
    shut(out_);
}

Finished Process::wait() {
    int status = 0;
    exchange_until([&] { return waitpid(pid(), &status, WNOHANG) == pid(); });
    pid_.reset();
    exchange_until([&] { return out_ < 0 && err_ < 0; });
    result_.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return result_;
}

Finished Process::finish() {
    close_input();
    return wait();
}

void Process::resize(int columns) const {
    const winsize window{24, static_cast<unsigned short>(columns), 0, 0};
    ioctl(in_, TIOCSWINSZ, &window);
}

termios Process::terminal_modes() const {
    termios modes{};
    if (tcgetattr(in_, &modes) != 0) throw std::runtime_error("not on a terminal");
    return modes;
}

// Writes and reads together, so that neither side can fill a pipe and stall the other.
void Process::exchange_until(const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("gave up waiting, after:\n" + result_.out + result_.err);
        }
        // On macOS, poll does not work on terminals.
        fd_set readable{};
        fd_set writable{};
        if (out_ >= 0) FD_SET(out_, &readable);
        if (err_ >= 0) FD_SET(err_, &readable);
        if (in_ >= 0 && !unsent_.empty()) FD_SET(in_, &writable);
        timeval timeout{0, /*microseconds*/ 2000};
        if (select(FD_SETSIZE, &readable, &writable, nullptr, &timeout) <= 0) continue;
        if (is_in(writable, in_)) transmit(in_, unsent_);
        if (is_in(readable, out_)) receive(out_, result_.out);
        if (is_in(readable, err_)) receive(err_, result_.err);
        if (on_terminal_) std::erase(result_.out, '\r');
    }
}

}  // namespace hilo::test
