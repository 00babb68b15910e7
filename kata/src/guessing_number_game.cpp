#include "guessing_number_game.hpp"

GuessingNumberGame::GuessingNumberGame(RandomNumberGenerator& /*generator*/) {}

std::string GuessingNumberGame::guess_number(int /*guess*/) {
    return "";
}
