# shellcheck shell=bash disable=SC2154
# A part of run: a check ends, and leaves nothing running.

echo "An #include inside a namespace ends the build at a few errors, and is named"
solve "$kata"
printf '%s\n' 'namespace {' '#include <gmock/gmock.h>' '}' >"$kata/tests/pasted_test.cpp"
check 1
says '^      tests/pasted_test.cpp:2$'
rm "$kata/tests/pasted_test.cpp"

echo "However many tests hang, there is a word and then a report, and the tests keep their mark"
change "$kata" '1a #include <iostream>
s/^    attempts_.use_all();/for (int guess = 0; guess != 5;) std::cin >> guess;/'
cat >"$kata/tests/many_test.cpp" <<'EOF'
#include <gtest/gtest.h>
#include "guessing_number_game.hpp"
struct Five : RandomNumberGenerator { int draw(Range) override { return 5; } };
struct Many : testing::TestWithParam<int> {};
TEST_P(Many, Wins) { Five five; GuessingNumberGame{five}.guess_number(5); }
INSTANTIATE_TEST_SUITE_P(Very, Many, testing::Range(0, 100));
EOF
check 1
says_times 1 '^Something is slow, or hangs'
says '^Your tests: 4 of 109 pass'
says '^Faults: 5 of 5 caught'
says '^  Very/Many.Wins/99 is not tried'
ends_with '^Next, make GuessingNumberGame.IsWonAtTheFirstAttempt pass'
no_case_runs || fail 'a case outlives the check'
rm "$kata/tests/many_test.cpp"

case_ends_with() { # STATUS ARGUMENT...
    local status=0
    KATA_SECONDS=0 timeout 60 env -C "$kata/.check" build/cases "${@:2}" </dev/null || status=$?
    ((status == $1)) || fail "the case ends with $status, not $1"
}

echo 'A case ends itself, with no CMake to end it'
case_ends_with 44 step 2

echo 'A case that a busy machine keeps waiting does not hang'
cat >"$kata/tests/stopped_test.cpp" <<'EOF'
#include <csignal>
#include <ctime>
#include <thread>
#include <gtest/gtest.h>
// It stops itself, and its own timer wakes it, so no signal can reach another process.
TEST(Busy, Laptop) {
    std::signal(SIGCONT, [](int) {});  // a timer whose signal is ignored may not repeat
    sigevent wake{};
    wake.sigev_notify = SIGEV_SIGNAL;
    wake.sigev_signo = SIGCONT;
    timer_t timer{};
    const itimerspec every_second{{1, 0}, {1, 0}};
    ASSERT_EQ(timer_create(CLOCK_MONOTONIC, &wake, &timer), 0);
    ASSERT_EQ(timer_settime(timer, 0, &every_second, nullptr), 0);
    const auto let_the_watchdog_look = [] { std::this_thread::sleep_for(std::chrono::milliseconds(20)); };
    let_the_watchdog_look();
    EXPECT_EQ(std::raise(SIGSTOP), 0);
    let_the_watchdog_look();
}
EOF
solve_game "$kata"
check 0
case_ends_with 40 test Busy.Laptop
rm "$kata/tests/stopped_test.cpp"
