# shellcheck shell=bash disable=SC2154
# A part of run: what a learner is told when something else goes wrong.

echo 'No GTEST_ variable matters'
solve "$kata"
GTEST_BREAK_ON_FAILURE=1 GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=1 check 0
GTEST_CATCH_EXCEPTIONS=0 check 0

echo 'A warning is shown in any language and form, and a note is not'
for line in 'src/game.cpp:12:5: Warnung: unbenutzte Variable' 'src\game.cpp(12,5): warning C4101'; do
    MAKE_SAYS=$line check 0
    says '^      src.game.cpp.12.5'
done
MAKE_SAYS='src/game.cpp:12:5: note: the ABI has changed' check 0
says_times 0 warns

echo "Only a warning about the learner's own files is shown"
copy=$kata/.check/copy
others="$copy/checker/watchdog.cpp:39:5: warning: old
${copy//\//\\}\\checker\\watchdog.cpp(39,36): warning C4996: 'getenv'
/usr/include/gtest/gtest.h:1:1: warning: old"
MAKE_SAYS=$others check 0
says_times 0 warns
MAKE_SAYS="$others
${copy//\//\\}\\tests\\my_test.cpp(3,1): warning C4101" check 0
says '^      tests.my_test.cpp(3,1): warning C4101$'

echo 'A warning is shown, in colour too, for as long as it holds, and then the next one'
for file in src/a.cpp 'tests/b test.cpp'; do
    printf '%s\n' '#pragma GCC diagnostic warning "-Wunused-variable"' 'static int unused;' >"$kata/$file"
done
MAKE_SAYS=$'\e[01m\e[Ksrc/game.cpp:12:5:\e[m\e[K \e[01;35m\e[Kwarning: \e[m\e[Kunused' check 0
says '^      src/game.cpp:12:5: warning: unused$'
for file in src/a.cpp 'tests/b test.cpp'; do
    check 0
    says "^      $file:2:.*unused"
    echo >"$kata/$file"
done
check 0
says_times 0 warns
rm "$kata/src/a.cpp" "$kata/tests/b test.cpp"

echo "An error in a library's header leads to the learner's file"
echo 'class Open { int value() { return 1; };' >"$kata/src/open.hpp"
printf '#include %s\n' '"open.hpp"' '<gtest/gtest.h>' >"$kata/tests/number_test.cpp"
check 1
says '^      tests/number_test.cpp:2$'
rm "$kata/src/open.hpp"
printf '%s\n' '#include <gtest/gtest.h>' 'struct A {};' 'TEST(A, B) { EXPECT_EQ(A{}, A{}); }' >"$kata/tests/number_test.cpp"
check 1
says '^      tests/number_test.cpp:3$'
rm "$kata/tests/number_test.cpp"

echo 'A wrong test is shown against a correct game'
change "$kata" 's/secret_.text()/"7"/'
cat >"$kata/tests/a_test.cpp" <<'EOF'
#include <gmock/gmock.h>
#include "guessing_number_game.hpp"
static bool is(std::string mistake) { return mistake == std::getenv("MISTAKE"); }
struct Mock : RandomNumberGenerator { MOCK_METHOD(int, draw, (Range), (override)); };
TEST(A, Mistake) {
    if (is("crash")) {
        for (int i = 0; i < 999; ++i) std::cout << "noise\n";
        std::cout << "here\n";
        std::abort();
    }
    Mock mock;
    if (!is("order")) { EXPECT_CALL(mock, draw).WillOnce(testing::Return(4)); }
    GuessingNumberGame game{mock};
    if (is("order")) { EXPECT_CALL(mock, draw).WillOnce(testing::Return(4)); }
    for (int guess : {10, 3}) game.guess_number(guess);
    if (is("answer")) { EXPECT_EQ(game.guess_number(5), "You lose."); }
}
EOF
MISTAKE=answer check 1
says '^  A.Mistake fails with a correct game'
says 'Which is: .*The number was 4'
ends_with '^Next, correct A.Mistake'

echo 'A crash is shown with the last line printed, and how it ended'
MISTAKE=crash check 1
says '^      here$'
says 'It ended with: .*abort.*kata_tests in a debugger'

echo 'EXPECT_CALL after the game is made gets one line about the order'
MISTAKE=order check 1
says_times 1 'write EXPECT_CALL before you make the game'
says_times 0 'GMOCK\|Uninteresting\|safely ignore'
rm "$kata/tests/a_test.cpp"

echo 'When the game is right, the next action is about the failing test and its double'
solve_game "$kata"
cat >"$kata/tests/a_test.cpp" <<'EOF'
#include <gtest/gtest.h>
#include "guessing_number_game.hpp"
struct Settable : RandomNumberGenerator {
    int secret = std::atoi(std::getenv("SECRET"));
    int draw(Range) override { return secret; }
};
TEST(A, Double) {
    Settable stub;
    GuessingNumberGame game{stub};
    if (stub.secret != 0) stub.secret = 5;
    EXPECT_EQ(game.guess_number(5) == "You win!", stub.secret == 5);
}
EOF
SECRET=0 check 1
ends_with '^Next, make the double of A.Double answer from 1 to 10: Settable answered 0\.$'
SECRET=1 check 1 # which is set too late
says "Your game passes all the checker's plays"
ends_with '^Next, look at the test A.Double and its double'
printf '%s\n' '#include <gtest/gtest.h>' 'TEST(Small, Type) { FAIL(); }' >"$kata/tests/a_test.cpp"
check 1
ends_with '^Next, correct Small.Type.* If it tests a small type, look there too'
rm "$kata/tests/a_test.cpp"

echo 'A member that is never initialised is called so, and chance is not taken for one'
solve_game "$kata"
cat >"$kata/src/attempts.hpp" <<'EOF'
#include <cstdlib>
#include <random>
struct Attempts {
    static bool is(std::string mistake) { return mistake == std::getenv("MISTAKE"); }
    explicit Attempts(int allowed) {
        if (!is("used")) used = 0;
        if (!is("left")) left = allowed;
        if (!is("over")) over = false;
    }
    void use_one() { ++used; if (--left == 0) over = true; }
    void use_all() { over = true; }
    bool none_left() const { return is("chance") ? std::random_device{}() % 2 : over || used > 3; }
    int used, left;
    char odd = 0;
    bool over;
};
EOF
for member in used left over; do
    MISTAKE=$member check 1
    ends_with '^Next, initialise every member'
done
MISTAKE=chance check 1
ends_with "^Next, let the generator be your game's only source of chance"

echo 'A missing return earns no step, and is the next thing to mend'
start_again
change "$kata" "2c $only_warn
s|/.guess./|guess|; s/return \"\";/if (guess < 1 || guess > 10) throw std::out_of_range(\"\");/"
check 1
says '^Your game: 1 of 9 steps done'
ends_with '^Next, add the missing return to the function at src/guessing_number_game.cpp:5\.$'

echo "So does one in a header's function, or in a double"
solve "$kata"
sed -i "2c $only_warn
s/{ return std::to_string(value_); }/{ if (value_ != 4) return std::to_string(value_); }/" "$kata/src/number.hpp"
check 1
says '^  Steps still to do: 5, 6, 7, 9$' # each loses a game whose secret is 4
says_times 0 MISSED
ends_with 'missing return to the function at src/number.hpp:20\.$'
solve "$kata"
sed -i "2c $only_warn
/^        return 5;/d" "$kata"/tests/*
check 1
says '^Your game: 9 of 9 steps done'
says 'AsksForANumberFromOneToTen meets a missing return'
ends_with "missing return to the function at tests/guessing_number_game_test.cpp:$(
    grep -n 'int draw(Range range)' "$kata"/tests/* | cut -d: -f1)\.$"

echo 'And one that is met before any test'
solve "$kata"
printf '%s\n' "$only_warn" 'static int three() {}' 'int attempts = three();' >"$kata/src/global.cpp"
check 1
ends_with '^Next, add the missing return to the function at src/global.cpp:2\.$'

echo 'A compile error is shown'
start_again
echo 'int broken = ;' >"$kata/src/broken.cc"
check 1
says '^      src/broken.cc:1:.*error'
says_times 0 'make.*Error'
ends_with '^Next, mend the first'

echo 'What is defined twice gets a sentence beside the words of the linker'
is_defined_twice() {
    check 1
    says '^      .*multiple definition'
    says_times 1 'Something is defined twice'
}
says_times 0 'defined twice'
start_again
echo 'int twice() { return 2; }' >>"$kata/src/guessing_number_game.hpp"
is_defined_twice
start_again
echo '#include "guessing_number_game.cpp"' >"$kata/tests/included_test.cpp"
is_defined_twice
start_again
cp "$kata"/src/{guessing_number_game,copy}.cpp
is_defined_twice
start_again
solve "$kata"
echo 'int main() {}' >"$kata/src/main.cpp"
is_defined_twice
says '^Without the checker, your code does not compile'

echo 'Code that compiles only without the checker gets its first error, and what the checker needs'
clashes() { # FIRST_ERROR
    check 1
    says '^Your code compiles, but not with the checker'
    says_times 1 "^      .*$1"
    says 'in no namespace'
    says_times 0 "$scratch\|CMakeFiles"
}
start_again
sed -i 's/^public:/& int left() { return 3; }/' "$kata"/src/*.hpp
sed -i 's/guess_number(11)/left()/' "$kata"/tests/*
clashes 'tests/guessing_number_game_test.cpp:18:.*error.*left'
start_again
sed -i 's/^class/struct Number { explicit Number(int) {} };\n&/; s/(int /(Number /' "$kata"/src/*
sed -i 's/guess_number(\([0-9]*\))/guess_number(Number{\1})/' "$kata"/tests/*
clashes 'stand_in.hpp:[0-9].*error.*Number'
start_again
sed -i '/#pragma once/d' "$kata"/src/*.hpp
clashes 'src/guessing_number_game.hpp:[0-9]'
says '#pragma once, or an include guard'
start_again
sed -i 's/^class/namespace mine {\n&/; s/^};/&}\n/' "$kata"/src/*.hpp
sed -i '1a using namespace mine;' "$kata"/src/*.cpp "$kata"/tests/*
clashes 'stand_in.hpp:[0-9].*error.*GuessingNumberGame'
