// Your game in the terminal, with the generator that your doubles stood in for.
#include <iostream>
#include <random>
#include <stdexcept>
#include <string>

#include "guessing_number_game.hpp"

namespace {

class RealGenerator : public RandomNumberGenerator {
public:
    int draw(Range range) override {
        return std::uniform_int_distribution{range.min, range.max}(engine_);
    }

private:
    std::mt19937 engine_{std::random_device{}()};
};

}  // namespace

int main() {
    RealGenerator generator;
    GuessingNumberGame game{generator};

    std::cout << "Guess my number, from 1 to 10. You have three attempts.\n";
    std::string line;
    while (std::cout << "> " << std::flush && std::getline(std::cin, line)) {
        try {
            const std::string answer = game.guess_number(std::stoi(line));
            std::cout << answer << '\n';
            if (answer == "You win!" || answer.find("You lose") != std::string::npos) break;
        } catch (const std::exception&) {
            std::cout << "That guess is refused. Enter a whole number from 1 to 10.\n";
        }
    }
}
