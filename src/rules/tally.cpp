#include <algorithm>

#include <hilo/tally.hpp>

namespace hilo {

Tally Tally::after(Result result) const {
    const auto one_more = [](std::int64_t count) { return count < limit ? count + 1 : limit; };
    Tally next = *this;
    if (result == Result::Win) {
        next.wins = one_more(wins);
        next.streak = one_more(streak);
        next.best_streak = std::max(best_streak, next.streak);
    } else {
        next.losses = one_more(losses);
        next.streak = 0;
    }
    return next;
}

}  // namespace hilo
