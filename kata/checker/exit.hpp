#pragma once

namespace kata_checker {

/// How a case ends. Not 0 and 1, or a game that calls exit(0) would pass every test.
enum class Exit { Passed = 40, Failed, NotRun, DoubleIsGone, Hung };

}  // namespace kata_checker
