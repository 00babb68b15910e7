# shellcheck shell=bash disable=SC2154
# A part of run: however a test holds its double, it gets its marks or a word on the cause.

draw_late() { # FOLDER
    sed -i 's/^    Number secret_;/    RandomNumberGenerator\& generator_; bool drawn_ = false; Number secret_{1};/' \
        "$1/src/guessing_number_game.hpp"
    change "$1" 's/: secret_(generator.draw(Number::range))/: generator_(generator)/
s/^    const Number number{guess};/& if (!drawn_) { secret_ = Number{generator_.draw(Number::range)}; } drawn_ = true;/'
}

stub='struct Stub : RandomNumberGenerator {
    explicit Stub(int number) : secret(number) {}
    int draw(Range) override { return secret; }
    int secret;
};'

echo 'A stub that is set late, a game at file scope and a class called Mock lose nothing'
solve late 'OutOfRange|Is|Hints|Charges|Asks|Draws'
draw_late late
add_tests late end_test.cpp <<EOF
$stub
struct Late : testing::Test { Stub stub{5}; GuessingNumberGame game{stub}; };
TEST_F(Late, AfterAWin) { game.guess_number(5); EXPECT_THROW(game.guess_number(5), std::logic_error); }
TEST_F(Late, AfterALoss) { // with the first secret, this would be a win
    stub.secret = 4;
    for (int guess : {10, 3, 5}) game.guess_number(guess);
    EXPECT_THROW(game.guess_number(4), std::logic_error);
}
EOF
solve file-scope 'Refuses|IsWon|Hints|Charges|Asks|Draws'
add_tests file-scope loss_test.cpp <<EOF
$stub
Stub four{4};
GuessingNumberGame game{four};
TEST(Global, Loses) {
    for (int guess : {10, 3}) game.guess_number(guess);
    EXPECT_EQ(game.guess_number(5), "The number is lower than 5.\nYou lose. The number was 4.");
}
EOF
solve mocks
for name in One Two; do
    add_tests mocks "${name}_test.cpp" <<EOF
namespace { struct Mock : RandomNumberGenerator { MOCK_METHOD(int, draw, (Range), (override)); }; }
TEST(Mocks, $name) { Mock mock; EXPECT_TRUE(testing::Mock::VerifyAndClearExpectations(&mock)); }
EOF
done
solve clash # GoogleTest's macros use this name too
for name in One Two; do
    echo "namespace { struct AssertionResult {}; } TEST(Clash, $name) { EXPECT_TRUE(sizeof(AssertionResult) == 1); }" |
        add_tests clash "${name}_test.cpp"
done
mark 0 late file-scope mocks clash
says_times 4 'faults 27 of 27, All done$'

echo 'Against a fault, a test ends at its first failure'
solve "$kata" OutOfRange
add_tests "$kata" more_test.cpp <<EOF
$stub
TEST(Stops, AtOnce) {
    Stub stub{5};
    EXPECT_EQ(GuessingNumberGame{stub}.guess_number(5), "You win!");
    if (HasFailure()) std::abort();
}
EOF
check 1
says_times 0 'MISSED.*step 2'

echo 'A double that is gone is named, but only if the game comes back to it'
add_tests "$kata" more_test.cpp <<EOF
$stub
GuessingNumberGame game_of(int secret) { Stub stub{secret}; return GuessingNumberGame{stub}; }
TEST(Helper, Wins) { EXPECT_EQ(game_of(5).guess_number(5), "You win!"); }
EOF
check 1
says '^Your tests: 2 of 2 pass'
draw_late "$kata"
check 1
ends_with '^Next, mend Helper.Wins: a double must outlive its game'

echo 'So is one that a struct makes after its game'
add_tests "$kata" more_test.cpp <<EOF
$stub
#pragma GCC diagnostic ignored "-Wuninitialized"
struct Rig { GuessingNumberGame game{stub}; Stub stub{5}; };
TEST(Struct, Wins) { Rig rig; EXPECT_EQ(rig.game.guess_number(5), "You win!"); }
EOF
check 1
says_times 0 crashes
ends_with '^Next, mend Struct.Wins: .* make it first'

echo 'A double that answers out of range is named, unless the game is what makes its test fail'
start_again
sed -i 's/return 1;/return 0;/' "$kata"/tests/*
change "$kata" 's|/.generator./) {}|generator) { generator.draw({1, 10}); }|'
check 1
ends_with '^Next, make GuessingNumberGame.RefusesAGuessOutOfRange pass'
change "$kata" 's|/.guess./|guess|; s/return "";/if (guess < 1 || guess > 10) { throw std::out_of_range(""); } &/'
add_tests "$kata" unset_test.cpp <<'EOF'
namespace { struct Unset : RandomNumberGenerator { Unset(int) {} int draw(Range) override { return secret; } int secret; }; }
TEST(Stub, Wins) { Unset stub{5}; EXPECT_EQ(GuessingNumberGame{stub}.guess_number(5), "You win!"); }
EOF
check 1
ends_with '^Next, make the double of Stub.Wins answer from 1 to 10: Unset answered -\?[0-9]*\.$'

echo 'A mock that answers 0 because its EXPECT_CALL comes too late is not blamed for the number'
start_again
solve "$kata" Draws
sed -i '/EXPECT_CALL/{h;d}; /game{mock};/G' "$kata"/tests/*
check 1
says 'write EXPECT_CALL before you make the game'
ends_with '^Next, look at the test GuessingNumberGame.DrawsOnceInAWholeGame and its double'
