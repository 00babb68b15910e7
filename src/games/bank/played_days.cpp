#include "games/bank/played_days.hpp"

#include <algorithm>
#include <iterator>

namespace hilo::games::bank {
namespace {

constexpr std::chrono::days one_day(1);

int days_from(Date first, Date last) {
    return static_cast<int>((last - first).count()) + 1;
}

}  // namespace

void PlayedDays::add(DayStreak streak) {
    if (streak.days == 0) return;
    Date first = streak.last - (streak.days - 1) * one_day;
    Date last = streak.last;
    // It swallows every streak that it touches, from the latest back.
    const auto after = streaks_.upper_bound(last + one_day);
    while (after != streaks_.begin() && std::prev(after)->second + one_day >= first) {
        const auto touched = std::prev(after);
        first = std::min(first, touched->first);
        last = std::max(last, touched->second);
        streaks_.erase(touched);
    }
    streaks_.emplace(first, last);
}

DayStreak PlayedDays::streak_around(Date day) const {
    const auto after = streaks_.upper_bound(day);
    if (after == streaks_.begin() || std::prev(after)->second < day) return {day, 0};
    const auto [first, last] = *std::prev(after);
    return {last, days_from(first, last)};
}

int PlayedDays::days_up_to(Date day) const {
    const DayStreak streak = streak_around(day);
    return streak.days - static_cast<int>((streak.last - day).count());
}

int PlayedDays::current_streak(Date today) const {
    return days_up_to(contains(today) ? today : today - one_day);
}

int PlayedDays::longest_streak() const {
    int longest = 0;
    for (const auto& [first, last] : streaks_) longest = std::max(longest, days_from(first, last));
    return longest;
}

}  // namespace hilo::games::bank
