#include <algorithm>
#include <set>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "games/bank/played_days.hpp"

namespace hilo::games::bank {
namespace {

RC_GTEST_PROP(DayStreak, DependsOnTheDatesPlayedAndNotOnTheirOrder, ()) {
    const auto in_order_of_play = *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 40));
    const auto date = [](int day) { return Date(std::chrono::days(20'000 + day)); };
    PlayedDays played;
    for (const int day : in_order_of_play) played.add({date(day), 1});

    const std::set<int> days(in_order_of_play.begin(), in_order_of_play.end());
    int in_a_row = 0;
    int longest = 0;
    for (int day = 0; day <= 41; ++day) {
        const int up_to_yesterday = in_a_row;
        in_a_row = days.contains(day) ? in_a_row + 1 : 0;
        longest = std::max(longest, in_a_row);
        RC_ASSERT(played.contains(date(day)) == days.contains(day));
        RC_ASSERT(played.current_streak(date(day)) == (in_a_row > 0 ? in_a_row : up_to_yesterday));
    }
    RC_ASSERT(played.longest_streak() == longest);
}

}  // namespace
}  // namespace hilo::games::bank
