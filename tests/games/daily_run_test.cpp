// The rules of the daily run, with no console and no disk.
#include "games/bank/daily_run.hpp"

#include <gmock/gmock.h>

#include "games/bank/records.hpp"

namespace hilo::games::bank {
namespace {

using std::chrono::days;

/// A fake: one player's files, in memory. Each `DailyRun` on it is a window.
class FakeHost final : public DailyHost {
public:
    [[nodiscard]] Date today() const override { return date; }
    void look_back(const store::BackwardVisitor& visit) override {
        for (const store::Record& record : newest_first) {
            if (!visit(record)) return;
        }
    }
    std::string unfinished() override { return text; }
    void change_unfinished(store::TextChange change) override { text = change(text); }
    void label_run(RunLabel /*label*/) override {}
    void keep_for_leaving(const std::string& /*lines_to_share*/) override {}

    void record(Date day, const std::string& moves) {
        SeededGenerator generator(1);
        BankItGame game(generator);
        play_letters(game, moves);
        newest_first.insert(newest_first.begin(), {{}, fields_of(run_of(game, day)), Result::Win});
    }

    Date date{std::chrono::year(2026) / 12 / 25};
    std::string text;
    std::vector<store::Record> newest_first;
};

class DailyRules : public testing::Test {
protected:
    const std::string whole_run = std::string(20, 'B');
    FakeHost host;
    DailyRun window{host};
};

TEST_F(DailyRules, TodaysRunIsDueUntilItIsRecorded) {
    host.record(host.date - days(1), whole_run);
    window.open();
    EXPECT_TRUE(window.is_in_play());
    EXPECT_EQ(window.progress().day_streak, 1);

    host.record(host.date, whole_run);
    EXPECT_TRUE(window.keep(whole_run));
    EXPECT_FALSE(window.is_in_play());
    EXPECT_EQ(window.progress().day_streak, 2);
    EXPECT_EQ(host.text, "");
}

TEST_F(DailyRules, ARunGoesOnFromItsSavedMoves) {
    window.open();
    EXPECT_TRUE(window.keep("H"));
    EXPECT_TRUE(window.keep("HL"));
    EXPECT_EQ(host.text, "2026-12-25 HL\n");

    DailyRun later(host);
    later.open();
    EXPECT_EQ(later.progress().moves, "HL");
}

TEST_F(DailyRules, AWindowThatIsBehindTakesOverTheOthersMoves) {
    window.open();
    host.text = "2026-12-25 HLB\n";
    EXPECT_FALSE(window.keep("H"));
    EXPECT_EQ(window.progress().moves, "HLB");
    EXPECT_EQ(host.text, "2026-12-25 HLB\n");
}

TEST_F(DailyRules, AMoveInARunThatAnotherWindowHasFinishedLeavesNothing) {
    window.open();
    host.record(host.date, whole_run);
    EXPECT_FALSE(window.keep("B"));
    EXPECT_FALSE(window.is_in_play());
    EXPECT_EQ(window.progress().moves, whole_run);
    EXPECT_EQ(host.text, "");
}

TEST_F(DailyRules, ARunKeepsItsDatePastMidnightUntilTheGameIsOpenedAgain) {
    window.open();
    const Date yesterday = std::exchange(host.date, host.date + days(1));
    EXPECT_TRUE(window.keep("H"));
    EXPECT_EQ(host.text, "2026-12-25 H\n");

    EXPECT_EQ(window.open().dropped, yesterday);
    EXPECT_EQ(window.progress().date, host.date);
    EXPECT_EQ(window.progress().moves, "");
}

}  // namespace
}  // namespace hilo::games::bank
