#include <exception>
#include <stdexcept>
#include <string>

#include "app/commands.hpp"
#include "platform/process.hpp"
#include "ui/system_console.hpp"

namespace hilo::app {
namespace {

ExitCode run_on_console(const Request& request) {
    ui::SystemConsole console(request.preferences);
    ExitCode code = ExitCode::DataProblem;
    try {
        code = run(request, console);
    } catch (const std::exception& error) {
        console.close_board();
        console.print_error(std::string("hilo: ") + error.what(), ui::Tone::Bad);
    }
    if (const auto error = console.close()) {
        console.print_error("hilo: Cannot write the output: " + platform::describe(error) + ".",
                            ui::Tone::Bad);
        return ExitCode::DataProblem;
    }
    return code;
}

ExitCode run_command_line(int argc, char** argv) {
    try {
        return run_on_console(parse_command_line(platform::arguments(argc, argv)));
    } catch (const std::invalid_argument& error) {
        ui::SystemConsole console({.plain = true});
        console.print_error(std::string("hilo: ") + error.what(), ui::Tone::Normal);
        console.print_error("Try \"hilo --help\".", ui::Tone::Normal);
        return ExitCode::WrongCommandLine;
    }
}

}  // namespace
}  // namespace hilo::app

int main(int argc, char** argv) {
    const hilo::app::ExitCode code = hilo::app::run_command_line(argc, argv);
    hilo::ui::keep_window_open();
    return static_cast<int>(code);
}
