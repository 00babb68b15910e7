#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "faults.hpp"

namespace kata_checker {

struct Behaviour {
    /// The rules allow the draw in the constructor, or at the first guess.
    bool draws_early = true;
    FaultyGame flaw{};
    /// Whether a refusal borrows what the learner's game throws for the same secret and guesses.
    bool borrows = false;
};

/// A new game of the learner's, as its `guess_number`.
using Guess = std::function<std::string(int)>;
Guess make_own_game(RandomNumberGenerator& generator);

/// Makes these guesses in such a game, and throws what that throws.
void replay_on_own_game(int secret, const std::vector<int>& guesses);

/// What the stand-in plays in this process. Empty means the learner's own game.
std::optional<Behaviour> chosen_behaviour();

/// Whether a game wanted to borrow an exception that the learner's game does not throw yet.
inline bool lacks_own_refusal = false;

/// Of the guesses in this process, and the secrets that they met. If a test's differs from run to
/// run, the test depends on chance. It is 0 if there was no game.
inline std::uint64_t plays_checksum = 0;

inline void add_to_checksum(int number) {
    plays_checksum = plays_checksum * 1009 + static_cast<std::uint64_t>(number) + 1;
}

/// A correct game, but for at most one fault.
class ReferenceGame {
public:
    ReferenceGame(RandomNumberGenerator& generator, Behaviour behaviour);

    std::string guess_number(int guess);

private:
    enum class State { Playing, Won, Lost };

    [[nodiscard]] bool has(Fault fault) const { return fault == behaviour_.flaw.fault; }
    [[nodiscard]] std::string garbled_if(Fault fault, std::string answer) const;
    [[nodiscard]] std::string hint(int guess) const;
    std::string lose(int guess);
    void require_playing(int guess) const;
    void require_in_range(int guess);
    void provoke_own_refusal(int guess) const;
    template <typename Type>
    [[noreturn]] void refuse(int guess, std::string text) const;
    void draw();

    RandomNumberGenerator* generator_;
    Behaviour behaviour_;
    std::vector<int> accepted_;
    int secret_ = 1;  // until it is drawn
    int attempts_left_ = behaviour_.flaw.attempts;
    State state_ = State::Playing;
};

}  // namespace kata_checker
