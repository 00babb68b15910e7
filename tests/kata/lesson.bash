# shellcheck shell=bash disable=SC2154
# A part of run: from the starter to All done.

# A copy of CMake, which is taken away below.
mkdir -p first-cmake/bin
cp "$(command -v cmake)" first-cmake/bin
ln -s "$(dirname "$(readlink -f "$(command -v cmake)")")/../"{share,lib} first-cmake
PATH=$scratch/first-cmake/bin:$PATH

echo "The starter's short report ends with its red test, with no solution/ and beside an IDE's build"
rm -r "$kata/solution"
chmod -x "$kata/check"
mkdir "$kata/build"
touch "$kata/build/CMakeCache.txt"
check 1
says '^Your tests: 0 of 1 pass'
says '^Faults: 3 of 3 caught by your tests, up to step 1'
ends_with '^Next, make GuessingNumberGame.RefusesAGuessOutOfRange pass'
(($(wc -l <<<"$report") <= 20)) || fail 'it is too long'
[[ -e $kata/build/CMakeCache.txt ]] || fail "the IDE's build is gone"
report=$({ sh "$kata/check" | head -n 0; } 2>&1) || true
says_times 0 .
check 1 --solution
ends_with '^This copy of the kata has no solution/'

echo "The manual's mock can be pasted beside the starter's dummy"
sed -n '/^...cpp$/,/^...$/p' "$kata/README.md" | sed '1d; $d' >snippet
sed -i '/^};/r snippet' "$kata"/tests/*
check 1
says '^Your tests: 0 of 2 pass'
cp "$root"/kata/tests/* "$kata/tests"

echo 'Each faulty game stops at the step of its fault'
cat >"$kata/src/guessing_number_game.cpp" <<'EOF'
#include "guessing_number_game.hpp"
#include <map>
#include "../checker/reference_game.hpp"
using namespace kata_checker;
static std::map<GuessingNumberGame*, ReferenceGame> games;
GuessingNumberGame::GuessingNumberGame(RandomNumberGenerator& generator) {
    const char* fault = std::getenv("FAULT");
    games.insert_or_assign(this, ReferenceGame(generator,
        {false, fault ? faulty_games.at(std::stoul(fault)) : FaultyGame{}}));
}
std::string GuessingNumberGame::guess_number(int guess) { return games.at(this).guess_number(guess); }
EOF
check 1
says '^Your game: 9 of 9 steps done'
ends_with '^Next is step 2\.'
env -C "$kata/.check" build/cases list || true
fault=0
while read -r step report; do
    status=0
    # Step 7 judges only what a refusal changes, which leaves this one to the last trial.
    [[ $report != 'refuses a guess of 1' ]] || step=10
    FAULT=$fault env -C "$kata/.check" build/cases step "$step" || status=$?
    ((status == 41)) || fail "step $step lets this game through"
    fault=$((fault + 1))
done <"$kata/.check/faults.txt"
((fault >= 27)) || fail 'there are too few faults'

echo 'Another CMake sets up again, once the first is gone'
rm -r first-cmake
check 1
says '^Your game: 9 of 9 steps done'

echo 'Next goes on until the spy and the mock exist, in a folder that was moved with its build'
mv "$kata" "$scratch/moved [kata]"
kata="$scratch/moved [kata]"
solve "$kata" 'Refuses|Is|Hints|Charges'
check 1
says_times 4 'MISSED'
ends_with '^Next is step 8\..* a spy'

echo 'A double that is gone catches nothing, and nor does a crash'
solve "$kata" 'Refuses|Is|Hints|Charges|Asks'
cat >"$kata/tests/more_test.cxx" <<'EOF'
#include <gtest/gtest.h>
#include "guessing_number_game.hpp"
struct Once : RandomNumberGenerator {
    int draws = 0;
    int draw(Range) override { return ++draws > 1 ? std::abort(), 0 : 5; }
};
GuessingNumberGame game_of_five() { Once stub; return GuessingNumberGame{stub}; }
TEST(More, Gone) {
    GuessingNumberGame game = game_of_five();
    for (int guess : {1, 2, 3}) game.guess_number(guess);
}
TEST(More, Crash) {
    Once stub;
    GuessingNumberGame game{stub};
    if (std::getenv("CRASH")) for (int guess : {1, 2, 3}) game.guess_number(guess);
}
EOF
check 1
says_times 2 'MISSED.*draws again'
says_times 2 'More.Gone uses a double that is gone.* A double must outlive its game'
ends_with '^Next is step 9\..* a mock'
CRASH=1 check 1
says_times 2 'MISSED.*draws again'
says 'More.Crash crashes.*only a failed expectation counts'

echo 'Tests that are wrong, hang, crash or do not run are named, and the failure is shown'
cat >"$kata/tests/more_test.cxx" <<'EOF'
#include <gtest/gtest.h>
#include <unistd.h>
#include "guessing_number_game.hpp"
TEST(Bad, Wrong) {
    for (int i = 0; i < 25; ++i) std::cout << "noise; [" << i << std::endl;
    EXPECT_EQ((Range{0, 10}), Range{});
}
TEST(Bad, Hang) { for (;;) pause(); }
TEST(Bad, Crash) { std::abort(); }
TEST(Bad, Exit) { std::exit(0); }
TEST(Idle, Skipped) { GTEST_SKIP(); }
TEST(Idle, DISABLED_Test) {}
TEST(Sound, OnABusyLaptop) { if (unlink(std::getenv("SLOW")) == 0) sleep(3); }
EOF
touch slow
SLOW=$scratch/slow check 1
says '^Your tests: 9 of 15 pass'
says 'Which is: 0 to 10'
says '^  Bad.Hang hangs'
says_times 2 '^  Bad.* crashes or ends the program'
says_times 2 '^  Idle.* is not run'
says_times 2 'MISSED'
ends_with '^Next, correct Bad.Wrong'
rm "$kata/tests/more_test.cxx"

echo 'The nine tests earn All done, and the game can be played'
solve "$kata"
check 0
says '^Faults: 27 of 27 caught'
ends_with '^All done'
check 0 --play < <(printf '%s\n' banana 1 2 3)
says 'That guess is refused'
ends_with 'You win!\|You lose'

echo 'All done is only for code that builds without the checker'
change "$kata" 's/return "You win!"/return *std::make_shared<std::string>("You win!")/'
check 1
says '^Without the checker, your code does not compile'
says '^      src/guessing_number_game.cpp:.*make_shared'
ends_with '^Next, mend the first'
solve_game "$kata"

echo 'A test that shares a mistake with the game is the next thing to correct'
sed -i 's/out_of_range/invalid_argument/' "$kata"/src/number.hpp "$kata"/tests/*
check 1
ends_with '^Next, correct GuessingNumberGame.RefusesAGuessOutOfRange'
solve "$kata"

echo 'An older, wrong file is built, and out_of_range is not for a valid guess'
change "$kata" 's/throw std::logic_error/throw std::out_of_range/'
touch -d 2001-01-01 "$kata"/src/*
check 1
says '^Your game: 8 of 9 steps done'
says '^  Steps still to do: 6$'
ends_with '^Next is step 6\.'

echo 'A hard-coded answer that the steps allow is found at the end'
solve_game "$kata"
change "$kata" 's/secret_.text()/"4"/'
check 1
says '^Your game: 8 of 9 steps done'
ends_with '^Next, keep the rules for any secret'

echo 'A game that affects the next is called so'
solve_game "$kata"
change "$kata" 's/^    attempts_.use_one();/&static int misses = 0; if (++misses > 50) attempts_.use_all();/'
check 1
says 'one game affects the next'
sed -i 's/so one game affects the next/so it leaks/' "$kata/checker/findings.cmake" # words decide nothing
check 1
ends_with 'a global or static variable'
cp "$root/kata/checker/findings.cmake" "$kata/checker"
