// What a faulty game gets wrong. Every clause of the rules has a fault, and the test of the step
// that it names, written as README.md says, catches it.
#pragma once

#include <array>

#include "watched_generator.hpp"

namespace kata_checker {

enum class Fault {
    None,
    WrongTypeForZero,
    WrongTypeForEleven,
    NeverWins,
    GarblesFirstWin,
    SwapsHints,
    LowerNamesSecret,
    GarblesLower,
    HigherNamesSecret,
    GarblesHigher,
    LastGuessCannotWin,
    GarblesLastWin,
    SecretIsFive,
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
    int attempts = 3;
    Range accepts{1, 10};
    Range asks_for{1, 10};
};

inline constexpr auto faulty_games = std::to_array<FaultyGame>({
    {.step = 1, .description = "accepts a guess of 0", .accepts = {0, 10}},
    {.step = 1, .description = "accepts a guess of 11", .accepts = {1, 11}},
    {1, "throws the wrong type for a guess out of range", Fault::WrongTypeForZero},
    {1, "throws the wrong type for a guess out of range", Fault::WrongTypeForEleven},
    {2, "takes a right guess for a wrong one", Fault::NeverWins},
    {2, "words its win wrongly", Fault::GarblesFirstWin, Place::Before},
    {2, "words its win wrongly", Fault::GarblesFirstWin, Place::Inside},
    {2, "words its win wrongly", Fault::GarblesFirstWin, Place::After},
    {.step = 3, .description = "refuses a guess of 10", .accepts = {1, 9}},
    {3, "swaps the hints", Fault::SwapsHints},
    {3, "words the hint for lower wrongly", Fault::LowerNamesSecret},
    {3, "words the hint for lower wrongly", Fault::GarblesLower, Place::Before},
    {3, "words the hint for lower wrongly", Fault::GarblesLower, Place::Inside},
    {3, "words the hint for lower wrongly", Fault::GarblesLower, Place::After},
    {4, "words the hint for higher wrongly", Fault::HigherNamesSecret},
    {4, "words the hint for higher wrongly", Fault::GarblesHigher, Place::Before},
    {4, "words the hint for higher wrongly", Fault::GarblesHigher, Place::Inside},
    {4, "words the hint for higher wrongly", Fault::GarblesHigher, Place::After},
    {.step = 4, .description = "allows only two attempts", .attempts = 2},
    {4, "cannot be won at the third attempt", Fault::LastGuessCannotWin},
    {4, "says more than You win! at the third attempt", Fault::GarblesLastWin, Place::Before},
    {4, "says more than You win! at the third attempt", Fault::GarblesLastWin, Place::After},
    {5, "always has the secret 5", Fault::SecretIsFive},
    {.step = 5, .description = "allows a fourth attempt", .attempts = 4},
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
    {.step = 7, .description = "refuses a guess of 1", .accepts = {2, 10}},
    {.step = 8, .description = "asks for a range that does not start at 1", .asks_for = {0, 10}},
    {.step = 8, .description = "asks for a range that does not start at 1", .asks_for = {2, 10}},
    {.step = 8, .description = "asks for a range that does not end at 10", .asks_for = {1, 9}},
    {.step = 8, .description = "asks for a range that does not end at 10", .asks_for = {1, 11}},
    {9, "draws again at each guess", Fault::DrawsAtEachGuess},
    {9, "draws again to name the number at a loss", Fault::DrawsAtLoss},
});

}  // namespace kata_checker
