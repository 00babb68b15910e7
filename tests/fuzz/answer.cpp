// Whatever lines are typed, a practice session goes on to its end.
#include <deque>
#include <string>

#include "../app/scripted_console.hpp"
#include "app/play.hpp"
#include "target.hpp"
#include "text/split.hpp"

void fuzz(std::string_view input) {
    using namespace hilo::app;
    const auto lines = hilo::text::split(input, '\n');
    ScriptedConsole console({lines.begin(), lines.end()}, {.plain = false, .columns = 40});
    const Play options{.game = std::nullopt, .practice = true, .seed = 1};

    require(play(options, {}, console) == ExitCode::Done);
    require(console.screen().find("Thanks for playing!") != std::string::npos);
}
