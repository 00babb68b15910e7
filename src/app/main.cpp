#include <exception>
#include <string>
#include <vector>

#include "app/command_line.hpp"
#include "app/commands.hpp"
#include "terminal/system_console.hpp"

namespace hilo::app {
namespace {

using terminal::SystemConsole;
using terminal::Tone;

ExitCode run_on_console(const Invocation& invocation) {
    SystemConsole console(invocation.preferences);
    ExitCode code = ExitCode::DataProblem;
    try {
        code = run(invocation, console);
    } catch (const std::exception& error) {
        console.complain(std::string("hilo: ") + error.what(), Tone::Bad);
    }
    if (const auto error = console.close()) {
        console.complain("hilo: Cannot write the output: " + error.message() + ".", Tone::Bad);
        return ExitCode::DataProblem;
    }
    return code;
}

ExitCode run_command_line(const std::vector<std::string>& arguments) {
    try {
        return run_on_console(parse_command_line(arguments));
    } catch (const UsageError& error) {
        SystemConsole console({.plain = true});
        console.complain(std::string("hilo: ") + error.what(), Tone::Normal);
        console.complain("Try \"hilo --help\".", Tone::Normal);
        return ExitCode::WrongCommandLine;
    }
}

}  // namespace
}  // namespace hilo::app

int main(int argc, char** argv) {
    return static_cast<int>(hilo::app::run_command_line({argv + 1, argv + argc}));
}
