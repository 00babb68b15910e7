// What a faulty game gets wrong. Every clause of the rules has a fault, and the test of the step
// that it names, written as README.md says, catches it.
#pragma once

#include <array>

namespace kata_checker {

enum class Fault {
    None,
    AcceptsZero,
    AcceptsEleven,
    WrongTypeForZero,
    WrongTypeForEleven,
    NeverWins,
    GarblesFirstWin,
    RefusesTen,
    SwapsHints,
    LowerNamesSecret,
    GarblesLower,
    HigherNamesSecret,
    GarblesHigher,
    TwoAttempts,
    LastGuessCannotWin,
    GarblesLastWin,
    SecretIsFive,
    FourAttempts,
    NoLastHint,
    NeverSaysYouLose,
    LossNamesGuess,
    LossOnOneLine,
    GarblesLoss,
    GoesOnAfterWin,
    GoesOnAfterLoss,
    WrongTypeAfterWin,
    WrongTypeAfterLoss,
    ChargesRefusedGuess,
    RefusesOne,
    DrawsFromZero,
    DrawsFromTwo,
    DrawsUpToNine,
    DrawsUpToEleven,
    DrawsAtEachGuess,
    DrawsAtLoss,
};

/// Where an answer is garbled. Only a test of the whole answer notices all three.
enum class Place { Before, Inside, After };

/// Those with the same description are forms of one fault.
struct FaultyGame {
    int step = 0;
    const char* description = "";
    Fault fault = Fault::None;
    Place place = Place::Inside;
};

inline constexpr auto faulty_games = std::to_array<FaultyGame>({
    {1, "accepts a guess of 0", Fault::AcceptsZero},
    {1, "accepts a guess of 11", Fault::AcceptsEleven},
    {1, "throws the wrong type for a guess out of range", Fault::WrongTypeForZero},
    {1, "throws the wrong type for a guess out of range", Fault::WrongTypeForEleven},
    {2, "takes a right guess for a wrong one", Fault::NeverWins},
    {2, "words its win wrongly", Fault::GarblesFirstWin, Place::Before},
    {2, "words its win wrongly", Fault::GarblesFirstWin, Place::Inside},
    {2, "words its win wrongly", Fault::GarblesFirstWin, Place::After},
    {3, "refuses a guess of 10", Fault::RefusesTen},
    {3, "swaps the hints", Fault::SwapsHints},
    {3, "words the hint for lower wrongly", Fault::LowerNamesSecret},
    {3, "words the hint for lower wrongly", Fault::GarblesLower, Place::Before},
    {3, "words the hint for lower wrongly", Fault::GarblesLower, Place::Inside},
    {3, "words the hint for lower wrongly", Fault::GarblesLower, Place::After},
    {4, "words the hint for higher wrongly", Fault::HigherNamesSecret},
    {4, "words the hint for higher wrongly", Fault::GarblesHigher, Place::Before},
    {4, "words the hint for higher wrongly", Fault::GarblesHigher, Place::Inside},
    {4, "words the hint for higher wrongly", Fault::GarblesHigher, Place::After},
    {4, "allows only two attempts", Fault::TwoAttempts},
    {4, "cannot be won at the third attempt", Fault::LastGuessCannotWin},
    {4, "says more than You win! at the third attempt", Fault::GarblesLastWin, Place::Before},
    {4, "says more than You win! at the third attempt", Fault::GarblesLastWin, Place::After},
    {5, "always has the secret 5", Fault::SecretIsFive},
    {5, "allows a fourth attempt", Fault::FourAttempts},
    {5, "leaves out the hint at a loss", Fault::NoLastHint},
    {5, "never says You lose", Fault::NeverSaysYouLose},
    {5, "names the wrong number at a loss", Fault::LossNamesGuess},
    {5, "words its loss wrongly", Fault::LossOnOneLine},
    {5, "words its loss wrongly", Fault::GarblesLoss, Place::Before},
    {5, "words its loss wrongly", Fault::GarblesLoss, Place::After},
    {6, "goes on after a win", Fault::GoesOnAfterWin},
    {6, "goes on after a loss", Fault::GoesOnAfterLoss},
    {6, "throws the wrong type for a guess after the end", Fault::WrongTypeAfterWin},
    {6, "throws the wrong type for a guess after the end", Fault::WrongTypeAfterLoss},
    {7, "charges an attempt for a refused guess", Fault::ChargesRefusedGuess},
    {7, "refuses a guess of 1", Fault::RefusesOne},
    {8, "asks for a range that does not start at 1", Fault::DrawsFromZero},
    {8, "asks for a range that does not start at 1", Fault::DrawsFromTwo},
    {8, "asks for a range that does not end at 10", Fault::DrawsUpToNine},
    {8, "asks for a range that does not end at 10", Fault::DrawsUpToEleven},
    {9, "draws again at each guess", Fault::DrawsAtEachGuess},
    {9, "draws again to name the number at a loss", Fault::DrawsAtLoss},
});

}  // namespace kata_checker
