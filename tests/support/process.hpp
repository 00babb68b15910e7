#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <sys/types.h>
#include <termios.h>
#include <vector>

namespace hilo::test {

struct Launch {
    std::vector<std::string> command;
    std::filesystem::path folder;
    /// The whole environment, but for PATH.
    std::map<std::string, std::string> environment;
    /// The width of a pseudo-terminal to run on. Without one, the three streams are pipes.
    std::optional<int> columns;
};

struct Finished {
    /// The exit code, or minus the signal that ended the program.
    int status;
    /// On a terminal, all that it showed, without carriage returns.
    std::string out;
    std::string err;
};

[[nodiscard]] bool has_command(const std::string& name);

/// A running program. Whatever waits for it throws after a minute, rather than hang.
class Process {
public:
    explicit Process(const Launch& launch);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Both throw once `wait` has seen the program end, since its number may then be another's.
    [[nodiscard]] pid_t pid() const;
    void send_signal(int signal) const;

    void send(std::string_view input);

    /// Returns the output since the last call, up to and including `text`.
    std::string read_until(std::string_view text);
    /// Sends `input` and reads up to the next prompt.
    std::string answer(std::string_view input);

    void close_input();
    void close_output();
    /// Waits for the program to end.
    Finished wait();
    /// Ends the input of a program on pipes, and waits.
    Finished finish();

    void resize(int columns) const;
    [[nodiscard]] termios terminal_modes() const;

    /// Keeps reading and writing meanwhile.
    void exchange_until(const std::function<bool()>& done);

private:
    /// Never -1, which to `kill` means every process.
    std::optional<pid_t> pid_;
    bool on_terminal_;
    int in_ = -1;
    int out_ = -1;
    int err_ = -1;
    std::string_view unsent_;
    std::size_t already_read_ = 0;
    Finished result_{};
};

}  // namespace hilo::test
