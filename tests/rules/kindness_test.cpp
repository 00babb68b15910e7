// What the library does for people who write tests with it.
#include <stdexcept>
#include <vector>

#include <gmock/gmock.h>

#include <hilo/printing.hpp>

#include "doubles.hpp"

namespace hilo {
namespace {

using testing::HasSubstr;
using testing::PrintToString;
using testing::ThrowsMessage;

TEST(Printing, GoogleTestShowsEveryValueInWords) {
    EXPECT_EQ(PrintToString(classic), "classic (1 to 10 in 3 attempts)");
    EXPECT_EQ(PrintToString(Attempts(1)), "1 attempt");
    EXPECT_EQ(PrintToString(Tally{25, 12, 3, 8}), "wins 25, losses 12, streak 3, best streak 8");
    EXPECT_EQ(PrintToString(Chance{3, 7}), "3 in 7");
    EXPECT_EQ(PrintToString(CallOutcome{47, Call::Lower, 61, Result::Loss}),
              "lower at 47, then 61: loss");
    EXPECT_EQ(PrintToString(GuessOutcome{3, Hint::Higher, std::nullopt}), "guess 3: higher");
    EXPECT_EQ(PrintToString(GuessOutcome{5, Hint::Correct, {{Result::Win, 5}}}),
              "guess 5: correct, win, the secret was 5");
    EXPECT_EQ(PrintToString(BankTurn{{12, 3, 52}, BankMove::Bank, 7, std::nullopt}),
              "bank at 52 with pot 6 and turns left 12, then 7");
    EXPECT_EQ(PrintToString(BankReview{11, 10, 19, 1.5, 6}),
              "score 11, par 10, best moves 19, given away 1.5, most on turn 7");
}

TEST(FaultyDouble, ThatDrawsOutsideTheRangeIsNamed) {
    testing::NiceMock<MockGenerator> with_no_return_value;
    EXPECT_THAT([&] { return GuessingNumberGame(with_no_return_value); },
                ThrowsMessage<std::out_of_range>(HasSubstr(
                    "RandomNumberGenerator drew 0 when it was asked for a number from 1 to 10")));

    StubGenerator too_high(101);
    const auto is_named =
        ThrowsMessage<std::out_of_range>(HasSubstr("RandomNumberGenerator drew 101"));
    EXPECT_THAT([&] { return BankItGame(too_high); }, is_named);
    EXPECT_THAT([&] { HigherOrLowerGame(too_high, 50).play(Call::Higher); }, is_named);
}

TEST(FaultyDouble, ThatOnlyRepeatsIsNamedAndChangesNothing) {
    StubGenerator always_five(5);
    HigherOrLowerGame game(always_five);
    EXPECT_THAT(
        [&] { game.play(Call::Higher); },
        ThrowsMessage<std::logic_error>(HasSubstr("RandomNumberGenerator keeps drawing 5")));
    EXPECT_EQ(game.current(), 5);
}

TEST(FaultyDouble, IsNotWhatALongScriptOfRepeatsIs) {
    std::vector<int> script(500'000, 47);
    script.push_back(61);
    ScriptedGenerator numbers(script);
    EXPECT_EQ(HigherOrLowerGame(numbers).play(Call::Higher).next, 61);
}

}  // namespace
}  // namespace hilo
