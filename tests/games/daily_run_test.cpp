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
    bool look_back(const store::BackwardVisitor& visit) override {
        if (!can_read_history) return false;
        for (const store::Record& record : newest_first) {
            if (!visit(record)) break;
        }
        return true;
    }
    std::optional<std::string> unfinished() override {
        return can_read_moves ? std::optional(text) : std::nullopt;
    }
    void change_unfinished(store::TextChange change) override {
        if (can_read_moves) text = change(text);
    }
    void label_run(RunLabel /*label*/) override {}
    void keep_for_leaving(Date /*day*/, const std::string& /*lines_to_share*/) override {}

    Date date{std::chrono::year(2026) / 12 / 25};
    std::string text;
    std::vector<store::Record> newest_first;
    bool can_read_moves = true;
    bool can_read_history = true;
};

class DailyRules : public testing::Test {
protected:
    BankItGame after(const std::string& moves) {
        BankItGame game(generator);
        play_letters(game, moves);
        return game;
    }

    void record(Date day) {
        const store::Fields fields = fields_of(run_of(after(whole_run), day), day);
        host.newest_first.insert(host.newest_first.begin(), {{}, fields, Result::Win});
    }

    const std::string whole_run = std::string(20, 'B');
    SeededGenerator generator{1};
    FakeHost host;
    DailyRun window{host};
};

TEST_F(DailyRules, TodaysRunIsDueUntilItIsRecorded) {
    record(host.date - days(1));
    EXPECT_EQ(window.open(), std::nullopt);
    EXPECT_FALSE(window.progress().is_done);
    EXPECT_EQ(window.progress().day_streak, 1);

    record(host.date);
    EXPECT_TRUE(window.save_move(after(whole_run)));
    EXPECT_TRUE(window.progress().is_done);
    EXPECT_EQ(window.progress().day_streak, 2);
}

TEST_F(DailyRules, ARunGoesOnFromItsSavedMoves) {
    window.open();
    EXPECT_TRUE(window.save_move(after("H")));
    EXPECT_TRUE(window.save_move(after("HL")));
    EXPECT_EQ(host.text, "2026-12-25 HL\n");

    DailyRun later(host);
    later.open();
    EXPECT_EQ(later.progress().moves, "HL");
}

TEST_F(DailyRules, AWindowThatIsBehindTakesOverTheOthersMoves) {
    window.open();
    host.text = "2026-12-25 HLB\n";
    EXPECT_FALSE(window.save_move(after("H")));
    EXPECT_EQ(window.progress().moves, "HLB");
    EXPECT_EQ(host.text, "2026-12-25 HLB\n");
}

TEST_F(DailyRules, AMoveInARunThatAnotherWindowHasFinishedLeavesNothing) {
    window.open();
    record(host.date);
    EXPECT_FALSE(window.save_move(after("B")));
    EXPECT_TRUE(window.progress().is_done);
    EXPECT_EQ(host.text, "");
}

TEST_F(DailyRules, ARunKeepsItsDatePastMidnightUntilTheGameIsOpenedAgain) {
    window.open();
    const Date yesterday = std::exchange(host.date, host.date + days(1));
    EXPECT_TRUE(window.save_move(after("H")));
    EXPECT_EQ(host.text, "2026-12-25 H\n");

    EXPECT_EQ(window.open(), yesterday);
    EXPECT_EQ(window.progress().date, host.date);
    EXPECT_EQ(window.progress().moves, "");
}

TEST_F(DailyRules, ARunThatAnotherWindowFinishedIsNotCalledDropped) {
    window.open();
    record(std::exchange(host.date, host.date + days(1)));
    EXPECT_EQ(window.open(), std::nullopt);
}

TEST_F(DailyRules, MovesThatCouldNotBeReadAreReadAgainAtTheNextMove) {
    host.text = "2026-12-25 HLB\n";
    host.can_read_moves = false;
    window.open();
    EXPECT_TRUE(window.progress().is_in_doubt);

    host.can_read_moves = true;
    EXPECT_FALSE(window.save_move(after("L")));
    EXPECT_EQ(window.progress().moves, "HLB");
}

TEST_F(DailyRules, TheHistoryAloneSaysThatTheRunIsDone) {
    record(host.date);
    host.can_read_moves = false;
    window.open();
    EXPECT_TRUE(window.progress().is_done);
}

TEST_F(DailyRules, WhileNothingCanBeReadOurOwnRunStandsAndHasNoDayStreak) {
    window.open();
    host.can_read_moves = false;
    host.can_read_history = false;
    EXPECT_TRUE(window.save_move(after("BB")));
    window.open();
    EXPECT_EQ(window.progress().moves, "BB");

    EXPECT_TRUE(window.save_move(after(whole_run)));
    window.open();
    EXPECT_TRUE(window.progress().is_done);
    EXPECT_EQ(window.progress().day_streak, std::nullopt);
}

}  // namespace
}  // namespace hilo::games::bank
