# shellcheck shell=bash disable=SC2034,SC2154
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
mkdir right/checker right/src/.ipynb_checkpoints
cp right/src/*pp right/src/.ipynb_checkpoints
echo 'not the checker of the teacher' >right/checker/main.cpp
find hangs broken loose right >before
mark 1 hangs broken loose 'no such' right/
says '^hangs: cannot tell: it hangs outside any test'
says '^broken: cannot tell: it does not compile'
says '^loose: tests 2 of 2, steps 9 of 9, faults 1[0-9] of 27, not done'
says '^no such: cannot tell: there is no such folder$'
says '^right/: tests 9 of 9, steps 9 of 9, faults 27 of 27, All done$'

echo "Each folder's report is kept, outside the folder"
read_report broken
says '^      src/broken.cpp:1:.*error'
read_report loose
says '^loose: tests 2 of 2'
says 'MISSED  a game that words its win wrongly'
read_report right
ends_with '^All done'
find hangs broken loose right | cmp - before

echo 'marks.csv has a row for each, in which a name stays text'
solve 'Müller, "Jörg"'
change 'Müller, "Jörg"' 's/^    attempts_.use_all();/for (volatile int i = 0; i == 0;) {}/'
solve '=1+1'
change '=1+1' 's/return "You win!"/return *std::make_shared<std::string>("You win!")/'
mkdir 007
cp right/src/guessing* right/tests/* 007
mark 1 'Müller, "Jörg"' '=1+1' 007
no_case_runs || fail 'a case outlives the marking'
diff - "$reports/marks.csv" <<EOF
$(printf '\357\273\277')folder,tests_passed,tests,steps_done,steps,faults_caught,faults,verdict
"Müller, ""Jörg""",4,9,4,9,27,27,"not done"
"'=1+1",9,9,9,9,27,27,"not done: it does not compile without the checker"
"'007",,,,,,,"cannot tell: the work is there, but not in src/ and tests/"
EOF

echo 'A win that is printed and not returned earns no step that needs it, and the tests keep their mark'
solve prints
change prints "2c $only_warn
4c #include <iostream>
s/return \"You win!\"/std::cout << \"You win!\"/"
mark 1 prints
says ', steps 4 of 9, faults 27 of 27, not done: a return is missing .* src/guessing_number_game.cpp:23$'

echo 'Tests that hang cost the others nothing, until the line says that they may'
solve stuck
cat >stuck/tests/stuck_test.cpp <<'EOF'
#include <gtest/gtest.h>
struct Stuck : testing::TestWithParam<int> {};
TEST_P(Stuck, Loops) { for (volatile int i = 0; i == 0;) {} }
INSTANTIATE_TEST_SUITE_P(Very, Stuck, testing::Range(0, 20));
EOF
mark 1 stuck
says 'faults 27 of 27, not done: it hangs so often that the counts may be too low$'

echo "An unpacked archive is marked, with its own include/, and a game may be all in its header"
ada='class [a]/ada/kata (1)/kata'
solve "$ada"
mkdir -p "$ada/include" 'class [a]/ada/__MACOSX/kata/src'
touch 'class [a]/ada/'{kata.zip,__MACOSX/kata/src/._guessing_number_game.hpp}
solve "$ada/solution"
mv "$ada/src/number.hpp" "$ada/include"
sed '/#include "/d; s/^[sG]/inline &/' "$ada"/src/*.cpp >>"$ada/src/guessing_number_game.hpp"
rm "$ada"/src/*.cpp
mark 0 './class [a]/ada'
says 'All done$'
[[ $(ls "$reports") == $'ada.txt\nmarks.csv' ]] || fail 'a report of the last marking is there'

echo "Nothing of that build serves the next folder, even if make sees no change"
cp -r "$ada" next
sed -i 's/You win!/You won!/' next/src/guessing_number_game.hpp
cp "$root"/kata/tests/* next/tests
MAKE_IS_BLIND=1 mark 1 next
says '^next: tests 1 of 1, steps 8 of 9, faults 3 of 27, not done$'

echo 'A folder that cannot be marked gets the real cause, and a report of its own'
for folder in two/kata two/old/kata link/kata bare/kata/solution; do solve "$folder"; done
ln -s nowhere link/kata/src/lost.hpp
mkdir -p packed/kata bare/kata/checker
touch packed/kata/work.zip sent.zip bare/kata/checker/check.cmake
mark 1 two sent.zip packed/kata bare/kata link/kata two
says '^two: cannot tell: it holds several projects: ./kata, ./old/kata$'
says '^sent.zip: cannot tell: it is a file, not a folder$'
says '^packed/kata: cannot tell: it holds an archive that is not unpacked: ./work.zip$'
says '^bare/kata: cannot tell: it has no src/guessing_number_game.hpp$'
read_report link-kata
says 'src/lost.hpp'
report=$(ls "$reports")
says_times 6 '\.txt$'

echo 'Any name will do for a folder, and no test finds a file that another left'
solve 'pair/Doe, Jane; Roe [1, Max /kata '
solve 'last space '
cat >'last space /tests/file_test.cpp' <<'EOF'
#include <gtest/gtest.h>
#include <fstream>
TEST(Log, StartsEmpty) { EXPECT_FALSE(std::ifstream("log.txt")); std::ofstream("log.txt") << 1; }
EOF
cp 'last space '/tests/file_test.cpp pair/*/*/tests
mark 0 pair 'last space '
says_times 2 'tests 10 of 10, steps 9 of 9, faults 27 of 27, All done$'

echo "A relative CMAKE_PREFIX_PATH starts from the teacher's folder"
cp -r "$root/kata/"{check,checker,CMakeLists.txt,include,play} next
report=$(CMAKE_PREFIX_PATH=conda sh next/check right 2>&1) && fail 'it is passed over'
report=$(cat next/.check/reports/1/right.txt)
says conda/lib/cmake/GTest

echo 'A build that never ends is ended, and costs the next folder nothing'
solve endless
mkfifo pipe
echo "#include \"$scratch/pipe\"" >endless/src/waits.cpp
sed -i 's/^function(mark_folder .*/&\nif(folder MATCHES "endless$")\nset(seconds_for_a_folder 10)\nendif()/' \
    "$kata/checker/marking.cmake"
mark 1 endless right
says '^endless: cannot tell: .* takes over ten minutes$'
says '^right: tests 9 of 9, steps 9 of 9, faults 27 of 27, All done$'
! pgrep -f -- "$scratch/" >/dev/null || fail 'the build outlives the marking'

echo 'Other words give the same verdict'
cat >right/tests/uncounted_test.cpp <<'EOF'
#include <gtest/gtest.h>
#include "guessing_number_game.hpp"
struct Zero : RandomNumberGenerator { int draw(Range) override { return 0; } } zero;
TEST(Uncounted, AsksMoreThanTheRules) { EXPECT_ANY_THROW(GuessingNumberGame{zero}); }
EOF
sed -i 's/All done\. Next/Finished. Next/; s/Not counted/Left out/' "$kata"/checker/*.cmake
sed -i 's/^\(set(verb_[A-Z_]* \).*/\1"does something")/' "$kata/checker/cases.cmake"
mark 0 right
says 'faults 27 of 27, All done (but a test fails with a correct game'
cp "$root"/kata/checker/*.cmake "$kata/checker"
