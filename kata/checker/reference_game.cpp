#include "reference_game.hpp"

#include <stdexcept>

namespace kata_checker {

using enum Fault;

ReferenceGame::ReferenceGame(RandomNumberGenerator& generator, Behaviour behaviour)
    : generator_(&generator), generators_life_(generator.kata_life()), flaw_(behaviour.flaw) {
    if (has(TwoAttempts)) attempts_left_ = 2;
    if (has(FourAttempts)) attempts_left_ = 4;
    if (behaviour.draw == Draw::InConstructor) draw();
}

std::string ReferenceGame::guess_number(int guess) {
    require_playing();
    require_in_range(guess);
    if (!drawn_ || has(DrawsAtEachGuess)) draw();

    const bool last = --attempts_left_ <= 0;
    const bool can_win = !has(NeverWins) && !(last && has(LastGuessCannotWin));
    if (guess == secret_ && can_win) {
        if (!has(GoesOnAfterWin)) state_ = State::Won;
        return garbled_if(last ? GarblesLastWin : GarblesFirstWin, "You win!");
    }
    if (last) return lose(guess);
    return garbled_if(secret_ > guess ? GarblesHigher : GarblesLower, hint(guess));
}

std::string ReferenceGame::garbled_if(Fault fault, std::string answer) const {
    if (!has(fault)) return answer;
    if (flaw_.place == Place::Before) return "Well. " + answer;
    if (flaw_.place == Place::After) return answer + " Well.";
    return answer.replace(answer.size() / 2, 1, "?");
}

std::string ReferenceGame::hint(int guess) const {
    const bool higher = secret_ > guess;
    const std::string direction = higher != has(SwapsHints) ? "higher" : "lower";
    const int named = has(higher ? HigherNamesSecret : LowerNamesSecret) ? secret_ : guess;
    return "The number is " + direction + " than " + std::to_string(named) + ".";
}

std::string ReferenceGame::lose(int guess) {
    if (!has(GoesOnAfterLoss)) state_ = State::Lost;
    std::string answer;
    if (!has(NoLastHint)) answer += hint(guess) + (has(LossOnOneLine) ? " " : "\n");
    if (!has(NeverSaysYouLose)) answer += "You lose. ";
    if (has(DrawsAtLoss)) draw();
    answer += "The number was " + std::to_string(has(LossNamesGuess) ? guess : secret_) + ".";
    return garbled_if(GarblesLoss, answer);
}

void ReferenceGame::require_playing() const {
    if (state_ == State::Playing) return;
    if (has(state_ == State::Won ? WrongTypeAfterWin : WrongTypeAfterLoss)) {
        throw std::runtime_error("The game is over.");
    }
    throw std::logic_error("The game is over.");
}

void ReferenceGame::require_in_range(int guess) {
    if ((guess == 0 && has(AcceptsZero)) || (guess == 11 && has(AcceptsEleven))) return;
    if (guess >= (has(RefusesOne) ? 2 : 1) && guess <= (has(RefusesTen) ? 9 : 10)) return;
    if (has(ChargesRefusedGuess)) --attempts_left_;
    if (has(guess < 1 ? WrongTypeForZero : WrongTypeForEleven)) {
        throw std::logic_error("The guess is out of range.");
    }
    throw std::out_of_range("The guess is out of range.");
}

void ReferenceGame::draw() {
    if (generators_life_.expired()) {
        outlived_its_generator = true;
        return;
    }
    Range range{1, 10};
    if (has(DrawsFromZero)) range.min = 0;
    if (has(DrawsFromTwo)) range.min = 2;
    if (has(DrawsUpToNine)) range.max = 9;
    if (has(DrawsUpToEleven)) range.max = 11;
    secret_ = generator_->draw(range);
    if (has(SecretIsFive)) secret_ = 5;
    drawn_ = true;
}

}  // namespace kata_checker
