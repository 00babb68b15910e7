// Follows the coach for a million rounds of each game, and compares its luck with the exact odds.
#include <iomanip>
#include <iostream>
#include <string>

#include <hilo/guessing_number_game.hpp>
#include <hilo/higher_or_lower_game.hpp>
#include <hilo/odds.hpp>

namespace {

constexpr int rounds = 1'000'000;

hilo::Result find_secret(hilo::GuessingNumberGame game) {
    while (true) {
        const int guess = hilo::best_guesses(game.remaining()).min();
        if (const auto ending = game.guess_number(guess).ending) return ending->result;
    }
}

template <typename PlayRound>
void report(const std::string& name, hilo::Chance best, PlayRound play_round) {
    hilo::Tally tally;
    for (int round = 0; round < rounds; ++round) tally = tally.after(play_round());

    std::cout << std::left << std::setw(27) << name << std::fixed << std::setprecision(2)
              << 100.0 * static_cast<double>(tally.wins) / rounds << "%   "
              << 100.0 * best.wins / best.out_of << "%\n";
}

}  // namespace

int main() {
    hilo::SeededGenerator generator(42);
    std::cout << "Game                       Bot      Exact best\n";

    hilo::HigherOrLowerGame game(generator);
    report("Higher or Lower", hilo::best_call_chance(),
           [&] { return game.play(hilo::best_call(game.current())).result; });

    for (const hilo::Level& level : hilo::levels) {
        report("Guess the Number, " + std::string(level.name), hilo::best_chance(level.challenge),
               [&] { return find_secret(hilo::GuessingNumberGame(generator, level.challenge)); });
    }
}
