// A run: its ending, its record and the statistics. daily_screen_test.cpp has the daily run.
#include "bank_window.hpp"
#include "games/bank/records.hpp"
#include "records.hpp"
#include "support/styles.hpp"

namespace hilo::games::bank {
namespace {

using testing::HasSubstr;
using testing::Not;

class BankRun : public BankPlayer {};

TEST_F(BankRun, ReachingParWinsAndTheCoachsMovesGiveNothingAway) {
    options = {.coach = true, .seed = 42};
    const std::string run = play("hlhlllhhlhlbhllhhlhh");
    EXPECT_THAT(run, HasSubstr("Final Score: 11\nPar: 11\nYou reached par. You win!\n"));
    EXPECT_THAT(run, HasSubstr("20 of 20 best moves\nYou gave nothing away.\n"));
    EXPECT_THAT(run, Not(HasSubstr("Costliest")));
    EXPECT_EQ(test::occurrences(run, "no move was better"), 20);
    EXPECT_EQ(records().back().result, Result::Win);
}

TEST_F(BankRun, PerfectPlayWinsBelowParAndSaysWhy) {
    options = {.seed = 1106};
    Window window(*this);
    window.generator = SeededGenerator(1106);
    window.open();
    EXPECT_THAT(
        window.type("lllhlllhhllbhhlllhll"),
        HasSubstr("Final Score: 6\nPar: 16\n10 short of par. But every move was a best one"));
    EXPECT_EQ(records().back().result, Result::Win);
}

TEST_F(BankRun, TheReviewSetsThePlayerAboveTheCoachAndNamesTheCostliestMove) {
    play("hlhlbhblhhlllhhlllhh");
    bank::Run run = run_in(records().back());
    run.date.reset();
    EXPECT_EQ(review_view(test::window(80), run), R"(
You    ✓✓✓✓$✓$✓✗✓✓✗✓✗✓✓✗✓✓✗
Coach  ✓✓✓✓$✓✗✓✗✓✓✗✓✗✓✓✗✓✓✗
19 of 20 best moves
Your moves gave away 1.49 expected points. The rest is luck.
Costliest: turn 7, pot 1, on 70, where lower was better by 1.49.
)");
    EXPECT_THAT(
        review_view(test::in_words, run_in(records().back())),
        HasSubstr("You made 13 right calls and 5 wrong, and banked 2 times.\nThe coach made"));
}

TEST_F(BankRun, TheSeedIsNamedOnlyIfItDealsThisRunFirst) {
    options = {.seed = 42};
    Window window(*this);
    window.open();
    EXPECT_THAT(window.type(only_banking), HasSubstr("Seed 42"));
    EXPECT_THAT(window.type("y" + only_banking), Not(HasSubstr("Seed")));

    Window after_another_game(*this);
    std::ignore = HigherOrLowerGame(after_another_game.generator);
    after_another_game.open();
    EXPECT_THAT(after_another_game.type(only_banking), Not(HasSubstr("Seed")));
}

TEST_F(BankRun, TheRightArrowBanksOnlyAPotThatHoldsSomething) {
    Window window(*this);
    window.open();
    EXPECT_FALSE(window.screen->question(test::window(80)).shortcuts.contains(ui::Key::Right));
    window.type("h");
    EXPECT_TRUE(window.screen->question(test::window(80)).shortcuts.contains(ui::Key::Right));
}

TEST_F(BankRun, OpensWithItsAimAndSaysWhatBankingAnEmptyPotDoes) {
    Window window(*this);
    EXPECT_THAT(window.open(),
                testing::ContainsRegex("one try.*reach par.*takes a turn.*only uses up the turn"));
    EXPECT_THAT(window.type("h"), HasSubstr("(B) Bank the pot\n"));
}

TEST_F(BankRun, ANewBestScoreBeatsEveryEarlierRun) {
    options = {.seed = 42};
    const auto is_new_best = [&](const std::string& first_moves) {
        const std::string run = play(first_moves + only_banking.substr(first_moves.size()));
        return test::occurrences(run, "New best score!") == 1;
    };
    EXPECT_FALSE(is_new_best("h")) << "the first run";
    EXPECT_TRUE(is_new_best("hl"));
    EXPECT_FALSE(is_new_best("hl")) << "only as good";
    EXPECT_FALSE(is_new_best(""));
    EXPECT_FALSE(is_new_best("h")) << "better than the last run alone";
    EXPECT_TRUE(is_new_best("hlh"));
}

TEST_F(BankRun, ANewBestScoreIsNotAnotherWindows) {
    options = {.seed = 42};
    const auto moves = [](const std::string& first) {
        return first + only_banking.substr(first.size());
    };
    const auto end_just_before = [&](const std::string& ours, const std::string& theirs) {
        Window window(*this);
        window.open();
        window.after_recording = [&] { play(moves(theirs)); };
        return window.type(moves(ours));
    };
    play(moves("h"));
    EXPECT_THAT(end_just_before("", "hl"), Not(HasSubstr("New best score!")));
    EXPECT_THAT(end_just_before("hlh", ""), HasSubstr("New best score!"));
}

TEST_F(BankRun, IsOneRecordThatReadsBack) {
    play("hhhhhhhhhhllllllllbl");
    const std::string line = folder.read(history_file);
    EXPECT_THAT(
        line,
        testing::ContainsRegex(
            R"("moves":"HHHHHHHHHHLLLLLLLLBL","score":[0-9]+,"par":10,"daily":20261225,"lastDaily":20261225,"dayStreak":1,)"));
    EXPECT_EQ(json_line(test::record_in(line, game())), line);
    EXPECT_THAT(test::fault_in(test::replaced(line, "HHH", "=1+"), game()), HasSubstr("\"moves\""));
    EXPECT_THAT(test::fault_in(test::replaced(line, "[", "[1,"), game()), HasSubstr("\"numbers\""));
    EXPECT_THAT(test::fault_in(test::replaced(line, "y\":20261225", "y\":20261325"), game()),
                HasSubstr("not a date"));
}

TEST(BankCoach, SaysWhichMoveWasBetterAndByHowMuch) {
    // On the last turn a pot of 6 is sure, and a call at 50 makes 10 half of the time.
    EXPECT_EQ(verdict_on({1, 3, 50}, BankMove::Lower),
              "banking was better, by 1.00 expected points.");
    EXPECT_EQ(verdict_on({20, 0, 50}, BankMove::Lower), "no move was better.");
}

TEST_F(BankRun, StatisticsHaveTheAveragesTheBestMovesAndTheDayStreakWithItsRecord) {
    play("hlhlbhblhhlllhhlllhh");
    play("hlhlllhhlhlbhllhhlhh");
    const auto view_on = [&](Date day) {
        const auto statistics = game().make_statistics(day);
        for (const store::Record& record : records()) statistics->add(record);
        return statistics->view(test::in_words);
    };
    EXPECT_EQ(view_on(today + std::chrono::days(1)),
              "Best Score: 11\nAverage Score: 11.0 (par 10.5)\nBest Moves: 97.5%\nDay Streak: 1 "
              "(record 1)\n");
    EXPECT_THAT(view_on(today + std::chrono::days(2)), HasSubstr("Day Streak: 0 (record 1)"));
}

}  // namespace
}  // namespace hilo::games::bank
