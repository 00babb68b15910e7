// Every public value type in words, so that a failed test can be read. It is a header of its own
// because you may have such operators already. Include it in every file of a test program, or none.
#pragma once

#include <ostream>

#include <hilo/bank_it.hpp>
#include <hilo/guessing_number_game.hpp>
#include <hilo/odds.hpp>

namespace hilo {

inline std::ostream& operator<<(std::ostream& out, Range range) {
    return out << range.min() << " to " << range.max();
}

inline std::ostream& operator<<(std::ostream& out, Attempts attempts) {
    return out << attempts.count() << (attempts.count() == 1 ? " attempt" : " attempts");
}

inline std::ostream& operator<<(std::ostream& out, Challenge challenge) {
    return out << challenge.range << " in " << challenge.attempts;
}

inline std::ostream& operator<<(std::ostream& out, const Level& level) {
    return out << level.name << " (" << level.challenge << ")";
}

inline std::ostream& operator<<(std::ostream& out, Result result) {
    return out << (result == Result::Win ? "win" : "loss");
}

inline std::ostream& operator<<(std::ostream& out, const Tally& tally) {
    return out << "wins " << tally.wins << ", losses " << tally.losses << ", streak "
               << tally.streak << ", best streak " << tally.best_streak;
}

inline std::ostream& operator<<(std::ostream& out, Chance chance) {
    return out << chance.wins << " in " << chance.out_of;
}

inline std::ostream& operator<<(std::ostream& out, Call call) {
    return out << (call == Call::Higher ? "higher" : "lower");
}

inline std::ostream& operator<<(std::ostream& out, const CallOutcome& outcome) {
    return out << outcome.call << " at " << outcome.previous << ", then " << outcome.next << ": "
               << outcome.result;
}

inline std::ostream& operator<<(std::ostream& out, Hint hint) {
    if (hint == Hint::Correct) return out << "correct";
    return out << (hint == Hint::Higher ? "higher" : "lower");
}

inline std::ostream& operator<<(std::ostream& out, GuessOutcome::Ending ending) {
    return out << ending.result << ", the secret was " << ending.secret;
}

inline std::ostream& operator<<(std::ostream& out, const GuessOutcome& outcome) {
    out << "guess " << outcome.guess << ": " << outcome.hint;
    return outcome.ending ? out << ", " << *outcome.ending : out;
}

inline std::ostream& operator<<(std::ostream& out, BankMove move) {
    if (move == BankMove::Bank) return out << "bank";
    return out << (move == BankMove::Higher ? "higher" : "lower");
}

inline std::ostream& operator<<(std::ostream& out, BankPosition position) {
    return out << position.current << " with pot " << position.pot() << " and turns left "
               << position.turns_left;
}

inline std::ostream& operator<<(std::ostream& out, const BankTurn& turn) {
    out << turn.move << " at " << turn.before << ", then " << turn.next;
    return turn.result ? out << ": " << *turn.result : out;
}

inline std::ostream& operator<<(std::ostream& out, const BankReview& review) {
    out << "score " << review.score << ", par " << review.par << ", best moves "
        << review.best_moves << ", given away " << review.given_away;
    return review.costliest ? out << ", most on turn " << *review.costliest + 1 : out;
}

}  // namespace hilo
