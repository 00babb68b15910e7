#include "games/higher_lower/higher_lower.hpp"

#include <gmock/gmock.h>

#include "records.hpp"
#include "support/styles.hpp"

namespace hilo::games::higher_lower {
namespace {

using test::call_line;
using test::replaced;
using testing::HasSubstr;

TEST(CallRecord, IsOneLineOfJsonOrCsv) {
    const store::Record record = test::record_in(call_line, game());
    EXPECT_EQ(outcome_in(record), (CallOutcome{47, Call::Higher, 61, Result::Win}));
    EXPECT_EQ(fields_of(outcome_in(record)), record.fields);
    EXPECT_EQ(json_line(record), call_line + '\n');
    const store::Keys columns = store::all_keys({&game().format});
    EXPECT_EQ(store::csv_header(columns),
              "v,time,previous,next,guess,result,wins,losses,streak,bestStreak\n");
    EXPECT_EQ(store::csv_line(all_fields(record), columns),
              "1,2026-12-25T10:15:00Z,47,61,higher,win,26,12,4,8\n");
}

TEST(CallRecord, WithAnImpossibleValueIsUnreadable) {
    EXPECT_THAT(test::fault_in(replaced(call_line, "61", "101"), game()),
                HasSubstr("\"next\" is not a whole number from 0 to 100"));
    EXPECT_THAT(test::fault_in(replaced(call_line, "higher", "=1+1"), game()),
                HasSubstr("\"guess\" is neither"));
}

TEST(CallCoach, TellsAGoodCallFromALuckyOne) {
    EXPECT_THAT(question_view(test::in_words, 47, {}, true),
                HasSubstr("higher wins 53%, lower 47%."));
    EXPECT_EQ(verdict_on(47, Call::Higher, Result::Win), "a good call at 53%.");
    EXPECT_EQ(verdict_on(50, Call::Lower, Result::Loss), "a good call at 50%, but unlucky.");
    EXPECT_EQ(verdict_on(47, Call::Lower, Result::Win), "a lucky call at only 47%.");
    EXPECT_EQ(verdict_on(0, Call::Lower, Result::Loss), "a poor call at only 0%.");
}

TEST(CallStatistics, TellSkillFromLuck) {
    const auto statistics = game().make_statistics({});
    EXPECT_EQ(statistics->view(test::in_words), "");
    for (const CallOutcome outcome : {CallOutcome{47, Call::Higher, 61, Result::Win},
                                      {61, Call::Higher, 50, Result::Loss},
                                      {50, Call::Lower, 7, Result::Win}}) {
        statistics->add({{}, fields_of(outcome), outcome.result});
    }
    EXPECT_EQ(statistics->view(test::window(40)), R"(Skill: 66.7% good calls (2 of 3)
Luck: +0.58 wins (1.42 expected)
Latest: ✓✗✓
)");
    EXPECT_THAT(statistics->view(test::in_words),
                HasSubstr("Latest, oldest first: win, loss, win\n"));
}

TEST(CallStatistics, ShowOnlyTheLatestResults) {
    const auto statistics = game().make_statistics({});
    for (int i = 0; i < 100; ++i) statistics->add(test::record_in(call_line, game()));
    EXPECT_THAT(statistics->view(test::window(40)),
                HasSubstr("Latest: " + test::times(20, "✓") + "\n"));
}

}  // namespace
}  // namespace hilo::games::higher_lower
