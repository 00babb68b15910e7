# shellcheck shell=bash disable=SC2154
# A part of run: a teacher marks the folders of a class.

echo 'A teacher marks several folders, and one that hangs or does not compile stops no other'
for student in hangs broken loose right; do solve "$student"; done
echo 'int spin = [] { for (volatile int i = 0; i == 0;) {} return 0; }();' >hangs/src/spin.cpp
echo 'int broken = ;' >broken/src/broken.cpp
cat >loose/tests/guessing_number_game_test.cpp <<'EOF'
#include <gmock/gmock.h>
#include "guessing_number_game.hpp"
using testing::HasSubstr;
struct Spy : RandomNumberGenerator {
    explicit Spy(int number) : secret(number) {}
    int draw(Range range) override { return asked = range, ++draws, secret; }
    int secret, draws = 0;
    Range asked{};
};
TEST(Loose, Wins) {
    Spy spy{1};
    GuessingNumberGame game{spy};
    for (int guess : {0, 11}) EXPECT_ANY_THROW(game.guess_number(guess));
    for (int guess : {10, 3}) EXPECT_THAT(game.guess_number(guess), HasSubstr("lower than"));
    EXPECT_THAT(game.guess_number(1), HasSubstr("win"));
    EXPECT_ANY_THROW(game.guess_number(1));
}
TEST(Loose, Loses) {
    Spy spy{4};
    GuessingNumberGame game{spy};
    EXPECT_THAT(game.guess_number(10), HasSubstr("lower than 10"));
    game.guess_number(3);
    EXPECT_THAT(game.guess_number(5), HasSubstr("lower"));
    EXPECT_ANY_THROW(game.guess_number(4));
    EXPECT_EQ(spy.draws, 1);
    EXPECT_EQ(spy.asked, (Range{1, 10}));
}
EOF
mkdir right/checker
echo 'not the checker of the teacher' >right/checker/main.cpp
check 1 hangs broken loose 'no such' right
says_times 5 .
says '^hangs: cannot tell: it hangs outside any test'
says '^broken: cannot tell: it does not compile'
says '^loose: tests 2 of 2, steps 9 of 9, faults 1[0-9] of 27, not done'
says '^no such: cannot tell'
says '^right: tests 9 of 9, steps 9 of 9, faults 27 of 27, All done'
check 0 right
