#include "support/process.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <stdexcept>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace hilo::test {
namespace {

std::array<int, 2> make_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    return ends;
}

winsize window_of(int columns) {
    return {24, static_cast<unsigned short>(columns), 0, 0};
}

void shut(int& descriptor) {
    if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

void receive(int& descriptor, std::string& text) {
    std::array<char, 65536> buffer{};
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
    if (count == 0 || (count < 0 && errno != EAGAIN)) shut(descriptor);
}

[[noreturn]] void become(Launch launch) {
    if (const char* path = std::getenv("PATH")) launch.environment.emplace("PATH", path);
    clearenv();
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

Process::Process(const Launch& launch) : on_terminal_(launch.columns.has_value()) {
    std::signal(SIGPIPE, SIG_IGN);  // the program may end before it has read everything
    if (launch.columns) {
        const winsize window = window_of(*launch.columns);
        pid_ = forkpty(&in_, nullptr, nullptr, &window);
        if (pid_ == 0) become(launch);
        out_ = dup(in_);
    } else {
        const auto in = make_pipe();
        const auto out = make_pipe();
        const auto err = make_pipe();
        pid_ = fork();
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
    if (pid_ < 0) throw std::runtime_error("cannot start a process");
    fcntl(in_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
    if (pid_ > 0 && kill(pid_, SIGKILL) == 0) waitpid(pid_, nullptr, 0);
    for (int* descriptor : {&in_, &out_, &err_}) shut(*descriptor);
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
    exchange_until([&] { return waitpid(pid_, &status, WNOHANG) == pid_; });
    pid_ = -1;
    exchange_until([&] { return out_ < 0 && err_ < 0; });
    result_.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return result_;
}

Finished Process::finish() {
    close_input();
    return wait();
}

void Process::resize(int columns) const {
    const winsize window = window_of(columns);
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
        std::array<pollfd, 3> streams{
            {{unsent_.empty() ? -1 : in_, POLLOUT, 0}, {out_, POLLIN, 0}, {err_, POLLIN, 0}}};
        poll(streams.data(), streams.size(), /*milliseconds*/ 2);
        if (streams[0].revents != 0) {
            const ssize_t count = write(in_, unsent_.data(), unsent_.size());
            if (count >= 0) unsent_.remove_prefix(static_cast<std::size_t>(count));
            if (count < 0 && errno != EAGAIN) unsent_ = {};
        }
        if (streams[1].revents != 0) receive(out_, result_.out);
        if (streams[2].revents != 0) receive(err_, result_.err);
        if (on_terminal_) std::erase(result_.out, '\r');
    }
}

}  // namespace hilo::test
