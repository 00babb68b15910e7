# shellcheck shell=bash disable=SC2154
# A part of run: a mark depends on the work alone.

echo 'Luck earns nothing, whatever its source, and costs no other test its marks'
for student in lucky harmless; do solve "$student" Refuses; done
add_tests lucky chance_test.cpp <<'EOF'
#include <ctime>
#include <random>
struct Real : RandomNumberGenerator {
    explicit Real(int kind) : source(kind) {}
    int draw(Range) override {
        if (source == 0) return static_cast<int>(std::random_device{}() % 10) + 1;
        if (source == 1) std::srand(static_cast<unsigned>(std::time(nullptr)));
        return std::rand() % 10 + 1;
    }
    int source;
};
struct Luck : testing::TestWithParam<int> {};
TEST_P(Luck, Misses) { Real real{GetParam()}; EXPECT_NE(GuessingNumberGame{real}.guess_number(5), "You win!"); }
INSTANTIATE_TEST_SUITE_P(Any, Luck, testing::Range(0, 3));
TEST(NoGame, IsEven) { EXPECT_EQ(Real{0}.draw({}) % 2, 0); }
EOF
add_tests harmless chance_test.cpp <<'EOF'
#include <random>
struct Spy : RandomNumberGenerator {
    int draw(Range range) override { return asked = range, static_cast<int>(std::random_device{}() % 10) + 1; }
    Range asked{};
};
TEST(Random, Spy) { Spy spy; GuessingNumberGame{spy}.guess_number(5); EXPECT_EQ(spy.asked.min, 1); }
EOF
solve plain Refuses
mark 1 plain lucky harmless
says '^plain: tests 2 of 2, steps 9 of 9, faults 11 of 27, not done$'
says '^lucky: tests 2 of 6, steps 9 of 9, faults 11 of 27, not done: a test depends on chance$'
says '^harmless: tests 3 of 3, steps 9 of 9, faults 12 of 27, not done$'
read_report lucky
says_times 3 'Luck.Misses/. depends on chance'
ends_with '^Next, leave nothing to chance in '

echo 'Nor does luck that mostly holds'
solve mostly Refuses
add_tests mostly chance_test.cpp <<'EOF'
#include <random>
struct Mostly : RandomNumberGenerator { int draw(Range) override { return std::random_device{}() % 4 ? 2 : 9; } };
struct Likely : testing::TestWithParam<int> {};
TEST_P(Likely, Wins) { Mostly two; EXPECT_EQ(GuessingNumberGame{two}.guess_number(2), "You win!"); }
INSTANTIATE_TEST_SUITE_P(Very, Likely, testing::Range(0, 30));
EOF
mark 1 mostly
says '^mostly: tests 2 of 32, steps 9 of 9, faults 11 of 27, not done: a test depends on chance$'

echo "A test may expect its own game's subclass, text and choice of type, but text alone is no type"
solve own
change own 's/throw std::logic_error("The game is over.")/Number{guess}, throw std::domain_error("Over")/'
cp -r own text
sed -i 's/EXPECT_THROW(\(.*\)(4), std::logic_error);/EXPECT_THROW(\1(4), std::domain_error);\
EXPECT_THROW(\1(11), std::out_of_range);/
s/EXPECT_THROW(\(.*(0)\), std::out_of_range)/EXPECT_THAT([\&] { \1; }, testing::ThrowsMessage<std::out_of_range>("0 is out of range."))/' own/tests/*
sed -i 's/EXPECT_THROW(\(.*(\)\(0\|11\)), .*/SAYS(\1\2), "\2 is out of range.");/
s/EXPECT_THROW(\(.*(4)\), .*/SAYS(\1, "Over");/
1a #define SAYS(call, text) try { call; FAIL(); } catch (const std::exception& e) { EXPECT_STREQ(e.what(), text); }' text/tests/*
mark 1 own text
says '^own: tests 9 of 9, steps 9 of 9, faults 27 of 27, All done$'
says '^text: tests 9 of 9, steps 9 of 9, faults 25 of 27, not done$'
read_report text
says_times 2 'MISSED.*the wrong type'

echo 'Such a test may come before the game throws, and keeps its marks if the game forgets one ending'
cp -r own first
change first '/domain_error/d'
change own 's/^    return hint(secret_, guess) + /attempts_ = Attempts{3}; &/'
mark 1 first own
says '^own: tests 8 of 9, steps 8 of 9, faults 27 of 27, not done$'
read_report first
ends_with '^Next, make your game throw for GuessingNumberGame.RefusesAGuessAfterTheEnd'

echo 'A main() in a test file is fine, and two doubles of one name cost no count'
solve main
echo 'int main(int argc, char** argv) { testing::InitGoogleTest(&argc, argv); return RUN_ALL_TESTS(); }' |
    add_tests main main.cpp
echo 'struct Moved { Moved(); };' >main/tests/moved.hpp
printf '%s\n' '#include "moved.hpp"' 'Moved::Moved() = default;' >main/tests/moved.cpp
printf '%s\n' '#include "moved.hpp"' '/* struct Moved {}; */ Moved moved;' >>main/tests/main.cpp
solve twins
for secret in 2 3; do
    add_tests twins "stub${secret}_test.cpp" <<EOF
struct Twin : RandomNumberGenerator { int draw(Range) override { return $secret; } };
TEST(Twins, Wins$secret) { Twin twin; EXPECT_EQ(GuessingNumberGame{twin}.guess_number($secret), "You win!"); }
EOF
done
mark 1 main twins
says '^main: tests 9 of 9, steps 9 of 9, faults 27 of 27, All done$'
says '^twins: tests 11 of 11, steps 9 of 9, faults 27 of 27, not done: .* define Twin$'
read_report twins
ends_with '^Next, give each Twin in tests/ a name of its own'

echo "The learner's check follows an edit that gives two classes one name, and one that parts them"
rm "$kata"/src/* "$kata"/tests/*
solve "$kata"
cp twins/tests/stub2_test.cpp "$kata/tests"
check 0
cp twins/tests/stub3_test.cpp "$kata/tests"
check 1
says '^Your tests: 11 of 11 pass'
ends_with '^Next, give each Twin'
sed -i 's/^struct Twin.*/namespace { & }/' "$kata/tests/stub3_test.cpp"
printf '%s\n' 'static int runs = 0;' 'TEST(Alone, '{A,B}') { EXPECT_EQ(++runs, 1); }' >>"$kata/tests/stub3_test.cpp"
check 0

echo 'A game keeps its steps when its tests cannot be run'
for student in typo member global; do solve "$student"; done
echo 'TEST(A, Typo) { oops }' | add_tests typo a_test.cpp
sed -i 's/^public:/& int left() { return 3; }/' member/src/guessing_number_game.hpp
echo 'int left(GuessingNumberGame& game) { return game.left(); }' | add_tests member a_test.cpp
echo 'int crash = (std::abort(), 0);' | add_tests global a_test.cpp
solve_game none
change none '/game is over/d'
mark 1 typo member global none
says '^typo: steps 9 of 9, not done: its tests do not compile$'
says '^member: steps 9 of 9, not done: its tests do not compile with the checker$'
says '^global: steps 9 of 9, not done: a test file crashes .* outside any test$'
says '^none: steps 8 of 9, not done: it has no .cpp file in tests/$'
grep -qxF '"typo",,,9,9,,,"not done: its tests do not compile"' "$reports/marks.csv" || fail 'wrong row'
read_report typo
says '^      tests/a_test.cpp:3:.*error'

echo 'Each right step counts, and only a game that keeps every rule has them all'
for student in type ten static unset heap dice; do solve "$student"; done
sed -i 's/out_of_range/invalid_argument/' type/src/number.hpp
change static 's/^    attempts_.use_one();/&static int misses = 0; if (++misses > 50) attempts_.use_all();/'
sed -i 's/left_ == 0/used_ >= left_/; s/--left_/++used_/; s/left_ = 0/used_ = 3/; s/int left_;/& int used_;/' unset/src/attempts.hpp
change dice 's/generator.draw(Number::range)/generator.draw(Number::range) * 0 + std::rand() % 10 + 1/'
sed -i 's/value > range.max/value >= range.max/' ten/src/number.hpp
sed -i 's/left_ == 0/*over_ || &/; s/int left_;/& std::unique_ptr<bool> over_{new bool};/; 1a #include <memory>' heap/src/attempts.hpp
mark 1 type ten static unset heap dice "$root/kata"
says '^type: .*steps 8 of 9, faults 27 of 27, not done$'
says '^ten: .*steps 8 of 9, faults 27 of 27, not done$'
says '^heap: .*steps 1 of 9, faults 27 of 27, not done: a member of the game is never initialised$'
says '^static: .*steps 8 of 9, faults 27 of 27, not done: one game affects the next$'
says '^unset: .*steps 1 of 9, faults 27 of 27, not done: a member of the game is never initialised$'
says '^dice: tests 2 of 9, steps 3 of 9, faults 27 of 27, not done: the game depends on chance'
says '/kata: tests 0 of 1, steps 0 of 9, faults 3 of 27, not done$'
