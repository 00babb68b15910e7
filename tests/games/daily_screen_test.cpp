// The daily run as a player meets it, with real files. daily_run_test.cpp has its rules alone.
#include <fmt/format.h>

#include "bank_window.hpp"

namespace hilo::games::bank {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;
using test::occurrences;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class DailyScreen : public BankPlayer {
protected:
    int records_of_today() {
        return occurrences(folder.read(history_file),
                           fmt::format("\"daily\":{},", date_as_number(today)));
    }

    /// Until the returned function is called.
    auto break_saving() {
        folder.write("player.json", "{oops");
        return [this] { folder.write("player.json", test::profile_text("Ada")); };
    }
};

TEST_F(DailyScreen, IsTheFirstOfADayAndEndsWithLinesToShare) {
    const std::string lines = "\nhilo 2026-12-25: 11 points, par 10\n19 of 20 best moves\n";
    EXPECT_THAT(menu(), HasSubstr("to play"));
    EXPECT_THAT(play("hlhlbhblhhlllhhlllhh"),
                AllOf(HasSubstr("Next Number: 60\n"), HasSubstr(lines)));
    EXPECT_THAT(menu(), HasSubstr("done"));
    EXPECT_FALSE(exists(folder / moves_file));

    Window later(*this);
    EXPECT_THAT(later.open(), HasSubstr(lines + "\nTurn 1 of 20"));
    EXPECT_THAT(later.type(only_banking),
                AllOf(HasSubstr("Next Number: 75\n"), Not(HasSubstr("hilo 2026"))));
}

TEST_F(DailyScreen, IsNeverPracticeOrRepeatable) {
    for (const PlayOptions& other :
         {PlayOptions{.practice = true}, {.seed = 1}, {.numbers = {1}}}) {
        options = other;
        EXPECT_THAT(play(), Not(HasSubstr("Day Streak")));
    }
    options = {};
    EXPECT_THAT(play(), HasSubstr("Day Streak: 1\n"));
}

TEST_F(DailyScreen, GoesOnFromTheSameTurn) {
    play("hlhlbh");
    EXPECT_THAT(menu(), HasSubstr("to finish"));
    EXPECT_THAT(play(""), AllOf(HasSubstr("goes on from turn 7"),
                                HasSubstr("Turn 7 of 20\nScore: 10\nPot: 1")));
    play("blhhlllhhlllh");
    EXPECT_THAT(play("h"), AllOf(HasSubstr("goes on from turn 20"), HasSubstr("Final Score: 11")));
}

TEST_F(DailyScreen, GoesOnFromWhereRelease120LeftIt) {
    using enum std::filesystem::copy_options;
    std::filesystem::copy(HILO_SOURCE_DIR "/tests/released/1.2.0/data", folder.path(),
                          recursive | overwrite_existing);
    today = Date(2024y / 3 / 2);
    EXPECT_THAT(play(std::string(14, 'b')),
                AllOf(HasSubstr("goes on from turn 7"), HasSubstr("Day Streak: 4\n")));
    EXPECT_THAT(folder.read(history_file), HasSubstr("LHLBHHBBBBBBBBBBBBBB"));
}

TEST_F(DailyScreen, AWindowThatIsBehindCatchesUpInsteadOfMoving) {
    Window first(*this);
    Window second(*this);
    first.open();
    second.open();
    first.type("hl");
    EXPECT_THAT(second.type("b"),
                AllOf(HasSubstr("Turn 3 of 20\nScore: 0\nPot: 3"), Not(HasSubstr("Next Number"))));
    second.type("h");
    EXPECT_THAT(first.type("l"), HasSubstr("Turn 4 of 20\nScore: 0\nPot: 6"));
    EXPECT_EQ(folder.read(moves_file), "2026-12-25 HLH\n");
}

TEST_F(DailyScreen, HasOneRecordHoweverFarTheOtherWindowHasCome) {
    for (const std::size_t turns_seen : {0U, 7U, 19U}) {
        today += days(1);
        play(only_banking.substr(0, turns_seen));
        Window behind(*this);
        behind.open();
        play(only_banking.substr(turns_seen));
        const std::string history = folder.read(history_file);

        EXPECT_THAT(behind.type("h"),
                    AllOf(HasSubstr("finished already"), HasSubstr("banked 20 times")));
        EXPECT_EQ(folder.read(history_file), history);
        EXPECT_FALSE(exists(folder / moves_file));
        EXPECT_EQ(behind.book.unsaved(), 0U);
        EXPECT_EQ(behind.book.standing(game().format).tally, records().back().tally);
    }
}

TEST_F(DailyScreen, AWindowAtTheMenuKnowsThatTheDayIsDone) {
    Window waiting(*this);
    waiting.open();
    play();
    EXPECT_THAT(menu_suffix(waiting.host), HasSubstr("done"));
    EXPECT_THAT(waiting.open(), HasSubstr("Today's run is done"));
    waiting.type(only_banking);
    EXPECT_EQ(records_of_today(), 1);
}

TEST_F(DailyScreen, OpensAfterMidnightEvenIfAnotherRunWasWaiting) {
    Window window(*this);
    window.open();
    window.type(only_banking + "yh");
    today += days(1);
    EXPECT_THAT(window.open(), HasSubstr("Today's run: one try"));
    EXPECT_THAT(window.type(only_banking),
                AllOf(HasSubstr("hilo 2026-12-26"), HasSubstr("Day Streak: 2\n")));
}

TEST_F(DailyScreen, InPlayAtMidnightEndsAsItsOwnDatesAndLeavesTheNextDaysMoves) {
    Window late(*this);
    late.open();
    late.type("bbbbb");
    today += days(1);
    EXPECT_THAT(play("hh"), HasSubstr("Turn 1 of 20"));

    EXPECT_THAT(late.type(only_banking.substr(5)), HasSubstr("hilo 2026-12-25"));
    EXPECT_THAT(late.type("y"), HasSubstr("goes on from turn 3"));
}

TEST_F(DailyScreen, MovesThatCannotBeSavedAreSavedLater) {
    Window window(*this);
    window.open();
    const auto mend = break_saving();
    EXPECT_THAT(window.type("hl"), HasSubstr("Turn 3 of 20"));
    EXPECT_THAT(window.problem, testing::Optional(HasSubstr("is damaged")));
    EXPECT_THAT(window.open(), HasSubstr("goes on from turn 3"));

    mend();
    EXPECT_EQ(window.book.save(), std::nullopt);
    EXPECT_THAT(play(""), HasSubstr("goes on from turn 3"));
}

TEST_F(DailyScreen, ASecondAttemptThatWasShownIsKeptAsAnOrdinaryRun) {
    Window cut_off(*this);
    cut_off.open();
    const auto mend = break_saving();
    cut_off.type(std::string(20, 'h'));
    mend();
    play();

    EXPECT_EQ(cut_off.book.save(), std::nullopt);
    EXPECT_EQ(records().size(), 2U);
    EXPECT_EQ(records_of_today(), 1);
}

TEST_F(DailyScreen, AGarbledLineCostsOnlyItsMoves) {
    for (const std::string& moves :
         {std::string("HLX"), std::string(20, 'H'), std::string("\xFF\0", 2)}) {
        today += days(1);
        folder.write(moves_file, date_as_text(today) + ' ' + moves + '\n');
        EXPECT_THAT(play(), AllOf(HasSubstr("Turn 1 of 20"), HasSubstr("Final Score")));
        EXPECT_EQ(records_of_today(), 1);
    }
    today += days(1);
    folder.write(moves_file, "\xEF\xBB\xBF" + date_as_text(today) + " HL\r\n");
    EXPECT_THAT(play(""), HasSubstr("goes on from turn 3"));
}

TEST_F(DailyScreen, AWrongClockOrAFlightEndsNoStreakAndAMissedDayDoes) {
    for (int day = 0; day < 5; ++day, today += days(1)) play();
    const Date day_six = std::exchange(today, Date(2020y / 1 / 1));
    EXPECT_THAT(play(), HasSubstr("Day Streak: 1\n"));
    today = day_six + days(1);
    EXPECT_THAT(play(), HasSubstr("Day Streak: 1\n"));
    today = day_six;
    EXPECT_THAT(play(), HasSubstr("Day Streak: 6\n"));
    today += days(1);
    EXPECT_THAT(menu(), HasSubstr("done"));
    today += days(1);
    EXPECT_THAT(play(), HasSubstr("Day Streak: 8\n"));
    today += days(2);
    EXPECT_THAT(play(), HasSubstr("Day Streak: 1\n"));
}

TEST_F(DailyScreen, TheDatesAreTheTruthButBeyondAThousandRunsTheRecordedStreakIs) {
    play();
    const std::string first = folder.read(history_file);
    const std::string with_a_streak = test::replaced(first, "\"dayStreak\":1", "\"dayStreak\":40");
    const std::string extra = test::replaced(with_a_streak, "\"daily\":20261225", "\"daily\":0");
    for (const auto& [extras, streak] : {std::pair(900, "2"), std::pair(1100, "41")}) {
        folder.write(history_file, with_a_streak + test::times(extras, extra));
        today = Date(2026y / 12 / 25);
        EXPECT_THAT(menu(), HasSubstr("done"));
        today += days(1);
        EXPECT_THAT(play(), HasSubstr(fmt::format("Day Streak: {}\n", streak)));
    }
}

TEST_F(DailyScreen, ARecordedStreakFillsNoGapThatIsInReach) {
    options = {.seed = 1};
    play();
    options = {};
    folder.write(history_file, test::times(1000, folder.read(history_file)));
    for (int day = 0; day < 4; ++day, today += days(1)) play();
    folder.write(history_file,
                 test::replaced(folder.read(history_file), "\"daily\":20261227", "\"daily\":0"));
    EXPECT_THAT(play(), HasSubstr("Day Streak: 2\n"));
}

TEST_F(DailyScreen, MidnightDoesNotShowTheStreakAsLostAndADroppedRunIsNamed) {
    play();
    today += days(1);
    Window window(*this);
    window.open();
    today += days(1);
    window.type("h");
    EXPECT_EQ(window.label.day_streak, 1);
    EXPECT_THAT(window.open(),
                AllOf(HasSubstr("run of 2026-12-26 is dropped"), HasSubstr("Turn 1 of")));
}

TEST_F(DailyScreen, AnExtraRunIsNewEvenIfYesterdaysWasLeftAtTheMenu) {
    Window left(*this);
    left.open();
    left.type("hl");
    today += days(1);
    play();
    EXPECT_THAT(left.open(), AllOf(HasSubstr("An extra run follows"), HasSubstr("Turn 1 of")));
    EXPECT_EQ(left.label.kind, "extra run");
}

TEST_F(DailyScreen, AReplayHasThatDaysNumbersAndSaysWhatItIs) {
    options = {.practice = true, .date = today};
    today += days(3);
    Window window(*this);
    window.open();
    EXPECT_EQ(window.label.kind, "replay");
    EXPECT_THAT(window.type("hlhlbhblhhlllhhlllhh"),
                AllOf(HasSubstr("hilo 2026-12-25: 11 points"), HasSubstr("best moves\n(replay)\n"),
                      Not(HasSubstr("Day Streak"))));
    EXPECT_THAT(folder.read(history_file), HasSubstr(R"("daily":0,"lastDaily":0,"dayStreak":0)"));
    EXPECT_THAT(window.type("y"), HasSubstr("A new run."));
}

}  // namespace
}  // namespace hilo::games::bank
