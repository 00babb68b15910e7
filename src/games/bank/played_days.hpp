#pragma once

#include <map>

#include "games/date.hpp"

namespace hilo::games::bank {

/// Some days in a row.
struct DayStreak {
    Date last{};
    int days = 0;
};

/// The dates whose daily run was played. The order in which they are added does not matter.
class PlayedDays {
public:
    void add(DayStreak streak);

    /// The whole streak that this day belongs to, which has no days if it was not played.
    [[nodiscard]] DayStreak streak_around(Date day) const;
    [[nodiscard]] bool contains(Date day) const { return streak_around(day).days > 0; }

    [[nodiscard]] int days_up_to(Date day) const;
    /// Up to today or yesterday: a streak is alive until a whole day has been missed.
    [[nodiscard]] int current_streak(Date today) const;
    [[nodiscard]] int longest_streak() const;

private:
    /// From the first day of each streak to its last.
    std::map<Date, Date> streaks_;
};

}  // namespace hilo::games::bank
