#include "reference_game.hpp"

#include <cstdlib>
#include <stdexcept>
#include <type_traits>

namespace kata_checker {

using enum Fault;

// From the environment, since a test file may make a game before main() starts.
std::optional<Behaviour> chosen_behaviour() {
    const char* game = std::getenv("KATA_GAME");
    const char* fault = std::getenv("KATA_FAULT");
    if (game == nullptr) return std::nullopt;
    return Behaviour{.draws_early = std::string(game).starts_with("early"),
                     .flaw = fault != nullptr ? faulty_games.at(std::stoul(fault)) : FaultyGame{},
                     .borrows = std::string(game).ends_with("-own")};
}

ReferenceGame::ReferenceGame(RandomNumberGenerator& generator, Behaviour behaviour)
    : generator_(&generator), behaviour_(behaviour) {
    add_to_checksum(0);
    if (behaviour.draws_early) draw();
}

std::string ReferenceGame::guess_number(int guess) {
    add_to_checksum(guess);
    require_playing(guess);
    require_in_range(guess);
    accepted_.push_back(guess);
    if ((accepted_.size() == 1 && !behaviour_.draws_early) || has(DrawsAtEachGuess)) draw();
    add_to_checksum(secret_);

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
    if (behaviour_.flaw.place == Place::Before) return "Well. " + answer;
    if (behaviour_.flaw.place == Place::After) return answer + " Well.";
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

/// If the learner's game lets this guess through, it may yet refuse another for the same reason.
void ReferenceGame::provoke_own_refusal(int guess) const {
    std::vector<int> guesses = accepted_;
    guesses.push_back(guess);
    replay_on_own_game(secret_, guesses);
    const bool is_over = state_ != State::Playing;
    replay_on_own_game(1, is_over ? std::vector{1, 1} : std::vector{0});
    replay_on_own_game(1, is_over ? std::vector{2, 2, 2, 2} : std::vector{11});
    lacks_own_refusal = true;
}

/// The rules leave the text and the subclass to the learner, so a test may expect its own game's.
template <typename Type>
void ReferenceGame::refuse(int guess, std::string text) const {
    if (!behaviour_.borrows) throw Type(text);
    const bool breaks_both_rules = state_ != State::Playing && (guess < 1 || guess > 10);
    try {
        provoke_own_refusal(guess);
    } catch (const std::out_of_range& own) {
        if (std::is_same_v<Type, std::out_of_range>) throw;
        if (std::is_same_v<Type, std::logic_error> && breaks_both_rules) throw;
        text = own.what();
    } catch (const std::exception& own) {
        if (dynamic_cast<const Type*>(&own) != nullptr) throw;
        text = own.what();
    } catch (...) {  // NOLINT(bugprone-empty-catch): it has no text to borrow
    }
    throw Type(text);
}

void ReferenceGame::require_playing(int guess) const {
    if (state_ == State::Playing) return;
    if (has(state_ == State::Won ? WrongTypeAfterWin : WrongTypeAfterLoss)) {
        refuse<std::runtime_error>(guess, "The game is over.");
    }
    refuse<std::logic_error>(guess, "The game is over.");
}

void ReferenceGame::require_in_range(int guess) {
    if (guess >= behaviour_.flaw.accepts.min && guess <= behaviour_.flaw.accepts.max) return;
    if (has(ChargesRefusedGuess)) --attempts_left_;
    if (has(guess < 1 ? WrongTypeForZero : WrongTypeForEleven)) {
        refuse<std::logic_error>(guess, "The guess is out of range.");
    }
    refuse<std::out_of_range>(guess, "The guess is out of range.");
}

void ReferenceGame::draw() {
    secret_ = generator_->draw(behaviour_.flaw.asks_for);
    if (has(SecretIsFive)) secret_ = 5;
}

}  // namespace kata_checker
