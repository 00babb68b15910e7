// The three classic cases of Guess the Number, with a stub in place of chance.
#include <initializer_list>
#include <iostream>

#include <hilo/guessing_number_game.hpp>

namespace {

class StubGenerator final : public hilo::RandomNumberGenerator {
public:
    explicit StubGenerator(int number) : number_(number) {}

    int draw(hilo::Range /*range*/) override { return number_; }

private:
    int number_;
};

void replay(int secret, std::initializer_list<int> guesses) {
    StubGenerator generator(secret);
    hilo::GuessingNumberGame game(generator);

    std::cout << "The stub always gives " << secret << ".\n";
    for (const int guess : guesses) {
        std::cout << "> " << guess << '\n' << to_string(game.guess_number(guess)) << '\n';
    }
    std::cout << '\n';
}

}  // namespace

int main() {
    replay(5, {5});
    replay(5, {10, 3, 5});
    replay(4, {10, 3, 5});
}
