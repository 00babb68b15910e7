#include "app/views/coach.hpp"

#include <fmt/core.h>

#include <hilo/odds.hpp>

#include "app/views/number_line.hpp"
#include "text/numbers.hpp"

namespace hilo::app {
namespace {

/// "70%" when a percentage is exact, and otherwise "3 in 7 (42.9%)".
std::string chance_in_words(Chance chance) {
    const int tenths = text::per_mille(chance.wins, chance.out_of);
    std::string percent = fmt::format("{}%", tenths / 10.0);
    if (chance == Chance{tenths, 1000}) return percent;

    const std::string fraction = fmt::format("{} in {}", chance.wins, chance.out_of);
    const bool misleading = tenths == 0 || tenths == 1000;
    return misleading ? fraction : fraction + " (" + percent + ")";
}

std::string call_chance(int current, Call call) {
    return chance_in_words(chance_of_call(current, call));
}

}  // namespace

std::string advice_before_call(int current) {
    return fmt::format("higher wins {}, lower {}.", call_chance(current, Call::Higher),
                       call_chance(current, Call::Lower));
}

std::string verdict_on_call(int current, Call call, Result result) {
    const std::string chance = call_chance(current, call);
    const bool won = result == Result::Win;
    if (is_good_call(current, call)) {
        return fmt::format("a good call at {}{}.", chance, won ? "" : ", but unlucky");
    }
    return fmt::format("{} call at only {}.", won ? "a lucky" : "a poor", chance);
}

std::string advice_before_guess(Challenge remaining) {
    const Range possible = remaining.range;
    if (possible.size() == 1) return fmt::format("only {} is left, for 100%.", possible.min());
    const Range best = best_guesses(remaining);
    return fmt::format("{} numbers left, best chance {}. Best {}: {}.", possible.size(),
                       chance_in_words(best_chance(remaining)),
                       best.size() == 1 ? "guess" : "guesses", range_in_words(best));
}

std::optional<std::string> verdict_on_guess(Challenge before, int guess) {
    const Chance best = best_chance(before);
    const Chance taken = chance_of_guess(before, guess);
    if (taken == best) return std::nullopt;
    return fmt::format("{} gave some of your chance away, from {} to {}.", guess,
                       chance_in_words(best), chance_in_words(taken));
}

}  // namespace hilo::app
