#pragma once

#include <optional>
#include <string>
#include <vector>

#include <hilo/challenge.hpp>
#include <hilo/random.hpp>
#include <hilo/tally.hpp>

namespace hilo {

/// Where the secret lies, seen from a guess.
enum class Hint { Correct, Higher, Lower };

struct GuessOutcome {
    /// The secret is told only together with the result.
    struct Ending {
        Result result;
        int secret;

        bool operator==(const Ending&) const = default;
    };

    int guess;
    Hint hint;
    std::optional<Ending> ending;

    bool operator==(const GuessOutcome&) const = default;
};

/// What the player is told, such as "You win!". A loss has two lines, with '\n' between them.
[[nodiscard]] std::string to_string(const GuessOutcome& outcome);

/// Find a secret number with a few guesses and the hints that they earn.
class GuessingNumberGame {
public:
    /// Draws the secret, which is the game's only use of the generator.
    explicit GuessingNumberGame(RandomNumberGenerator& generator,
                                Challenge challenge = classic.challenge);

    /// Uses one attempt. Throws `std::logic_error` once the game is over and `std::out_of_range`
    /// for a guess outside the game's range; the game is then unchanged.
    GuessOutcome guess_number(int guess);

    [[nodiscard]] Challenge challenge() const { return challenge_; }
    [[nodiscard]] const std::vector<int>& guesses() const { return guesses_; }
    [[nodiscard]] int attempts_left() const;
    [[nodiscard]] bool is_over() const;

    /// The numbers still possible and the attempts left: all that the player knows.
    /// Throws `std::logic_error` once the game is over.
    [[nodiscard]] Challenge remaining() const;

private:
    void require_unfinished() const;

    Challenge challenge_;
    int secret_;
    std::vector<int> guesses_;
};

}  // namespace hilo
