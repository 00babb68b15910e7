// A case is one run of the program "cases". main.cpp lists its commands.
#pragma once

#include <cstdlib>
#include <string>
#include <vector>

namespace kata_checker {

/// How a case ends. Not 0 and 1, or a game that calls exit(0) would pass every test.
/// cases.cmake knows each by its number.
enum class Exit {
    Passed = 40,
    Failed = 41,
    NotRun = 42,
    DoubleIsGone = 43,
    Hung = 44,
    MissingReturn = 45,
    LacksRefusal = 46,
};

[[noreturn]] inline void end_case(Exit how) {
    std::_Exit(static_cast<int>(how));
}

using Words = std::vector<std::string>;

// In steps.cpp
void write_step_tasks();
[[nodiscard]] Exit play_own_game(const Words& command);

}  // namespace kata_checker
