// Each system call of a save is made to fail, or to kill, in turn.
#include <csignal>

#include <fmt/format.h>

#include "traced.hpp"

namespace hilo::test {
namespace {

struct SavedGame {
    const char* name;
    Words command;
    std::string winning_answer;
    std::string win_line;
    const char* history;

    friend std::ostream& operator<<(std::ostream& out, const SavedGame& game) {
        return out << game.name;
    }
};

class Crash : public Traced, public testing::WithParamInterface<SavedGame> {
protected:
    /// Two rounds on a new profile: the first creates the history, the second appends to it.
    Finished play_two_rounds(const std::string& injection = "") {
        remove_all(data.path());
        given_ada();
        return traced(GetParam().command, times(2, GetParam().winning_answer), injection);
    }

    Words steps_of_saving() {
        play_two_rounds();
        return traced_steps();
    }

    int wins_on_disk() {
        const Finished end = hilo(GetParam().command);
        EXPECT_EQ(end.status, 0) << end.err;
        return std::stoi(end.out.substr(end.out.find("Wins: ") + 6));
    }

    int records() { return occurrences(data.files()[GetParam().history], "\n"); }
};

TEST_P(Crash, AKillAtAnyStepLosesNoRoundThatWasShown) {
    for (const std::string& step : steps_of_saving()) {
        SCOPED_TRACE(step);
        const Finished end = play_two_rounds(step + ":signal=KILL");
        ASSERT_EQ(end.status, -SIGKILL);

        const int shown = occurrences(end.out, GetParam().win_line);
        const int wins = wins_on_disk();
        EXPECT_THAT(wins, testing::AnyOf(shown, shown + 1));

        hilo(GetParam().command, GetParam().winning_answer);
        EXPECT_EQ(wins_on_disk(), wins + 1);
        EXPECT_EQ(records(), wins + 1);
        EXPECT_THAT(data.read(GetParam().history),
                    EndsWith(fmt::format("\"streak\":{0},\"bestStreak\":{0}}}\n", wins + 1)));
        EXPECT_EQ(data.files().size(), 3U) << "only the profile, its history and the lock";
    }
}

TEST_P(Crash, AFailureAtAnyStepCountsEveryRoundOnce) {
    for (const std::string& step : steps_of_saving()) {
        SCOPED_TRACE(step);
        const Finished end = play_two_rounds(step + ":error=EIO");

        EXPECT_EQ(end.status, 0) << end.err;
        EXPECT_EQ(wins_on_disk(), 2);
        EXPECT_EQ(records(), 2);
        if (step.starts_with("write") || step.starts_with("fsync") || step.starts_with("rename")) {
            EXPECT_THAT(end.err, HasSubstr("Input/output error"));
        }
    }
}

TEST_P(Crash, SoDoesAFailureThatCannotBeCutBack) {
    for (const std::string& step : steps_of_saving()) {
        if (!step.starts_with("fsync") && !step.starts_with("rename")) continue;
        SCOPED_TRACE(step);
        const Finished end = play_two_rounds(step + ":error=EIO ftruncate:when=1:error=EIO");

        EXPECT_EQ(end.status, 0) << end.err;
        EXPECT_EQ(wins_on_disk(), 2);
        EXPECT_EQ(records(), 2);
    }
}

TEST_P(Crash, ASignalDuringASaveWaitsForIt) {
    for (const std::string signal : {"INT", "TERM", "HUP"}) {
        const Finished end = play_two_rounds("flock:when=1:signal=" + signal);
        EXPECT_LT(end.status, 0);
        EXPECT_THAT(end.out, ContainsRegex(GetParam().win_line + ".*Thanks for playing!"));
        EXPECT_EQ(wins_on_disk(), 1);
    }
}

INSTANTIATE_TEST_SUITE_P(
    Games, Crash,
    testing::Values(SavedGame{"HigherLower", rising_numbers, "h\n", "Correct!", calls_file},
                    SavedGame{"Guess", always_five, "5\n", "You win!", guesses_file}),
    testing::PrintToStringParamName());

TEST_F(Traced, ASaveThatCannotBeCommittedLeavesNoTemporaryFile) {
    given_ada();
    EXPECT_EQ(traced(rising_numbers, "h\n", "/^rename:error=EPERM").status, 1);
    EXPECT_FALSE(exists(data / ".player.json.tmp"));
    EXPECT_EQ(data.read(calls_file), "");
}

TEST_F(Traced, ARoundThatCanBeNeitherCommittedNorCutBackDoesNotCountForAnotherCopy) {
    given_ada();
    EXPECT_EQ(traced(rising_numbers, "h\n", "/^rename:error=EIO ftruncate:error=EIO").status, 1);
    EXPECT_EQ(occurrences(data.read(calls_file), "\n"), 1);

    hilo(rising_numbers, "l\n");
    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 0, 1, 0));
    EXPECT_THAT(data.read(calls_file), Not(HasSubstr("\"win\"")));
}

/// The last two moves of a daily run: one goes into bank.unfinished, and one finishes the run.
class DailyCrash : public Traced {
protected:
    Finished play_to_the_end(const std::string& injection = "") {
        remove_all(data.path());
        given_ada();
        data.write(moves_file, saved_moves);
        return traced({"bank"}, "h\nl\n", injection);
    }

    Words steps_of_saving() {
        given_ada();
        hilo({"bank"}, times(18, "b\n"));
        saved_moves = data.read(moves_file);
        play_to_the_end();
        return traced_steps();
    }

    void expect_one_record(const std::string& moves_begin) {
        const std::string history = data.read("player.history/bank.jsonl");
        EXPECT_EQ(occurrences(history, "\n"), 1);
        EXPECT_THAT(history, ContainsRegex("\"B{18}" + moves_begin + ".*\"daily\":2"));
    }

    static constexpr const char* moves_file = "player.history/bank.unfinished";
    std::string saved_moves;
};

TEST_F(DailyCrash, AKillAtAnyStepKeepsEveryMoveThatWasShownAndOneRecord) {
    for (const std::string& step : steps_of_saving()) {
        SCOPED_TRACE(step);
        const Finished end = play_to_the_end(step + ":signal=KILL");
        ASSERT_EQ(end.status, -SIGKILL);

        EXPECT_EQ(hilo({"bank"}, "b\nb\n").status, 0);
        const auto shown = static_cast<std::size_t>(occurrences(end.out, "Next Number"));
        expect_one_record(std::string("HL", shown));
    }
}

TEST_F(DailyCrash, AFailureAtAnyStepKeepsEveryMoveAndOneRecord) {
    for (const std::string& step : steps_of_saving()) {
        SCOPED_TRACE(step);
        const Finished end = play_to_the_end(step + ":error=EIO");
        EXPECT_EQ(end.status, 0) << end.err;
        EXPECT_THAT(end.out, HasSubstr("Final Score"));
        expect_one_record("HL");
    }
}

TEST_F(DailyCrash, AFailedReadIsAWarningAndNeverAnEmptyFile) {
    given_ada();
    hilo({"bank"}, times(18, "b\n"));
    saved_moves = data.read(moves_file);
    for (const std::string when : {"1", "2", "3", "1+", "2+"}) {
        SCOPED_TRACE(when);
        data.write(moves_file, saved_moves);
        wrapper = {"strace",          "-o",
                   home / "trace",    "-P",
                   data / moves_file, "--inject=/^open:error=EIO:when=" + when};
        const Finished end = hilo({"bank"}, "h\n");
        EXPECT_THAT(end.err, HasSubstr("Input/output error"));
        EXPECT_EQ(end.status, when.ends_with('+') ? 1 : 0);
        EXPECT_THAT(data.read(moves_file), HasSubstr(std::string(18, 'B')));
    }
}

TEST_F(Traced, AHistoryThatCannotBeReadGivesAWarningAndNoDayStreak) {
    given_ada();
    const auto history = data / "player.history/bank.jsonl";
    hilo({"bank"}, times(19, "b\n"));
    hilo({"bank", "--save", "--seed", "1"}, times(20, "b\n"));
    wrapper = {"strace", "-o", home / "trace", "-P", history, "--inject=/^open:error=EIO:when=2+"};
    const Finished end = hilo({"bank"}, "b\n");
    EXPECT_THAT(end.out, testing::AllOf(HasSubstr("Final Score"), Not(HasSubstr("Day Streak"))));
    EXPECT_THAT(end.err, StartsWith("Warning: Cannot read " + history.string()));
}

TEST_F(Traced, NoFailedReadLeavesAPlayerOutOfTheDaysTableInSilence) {
    given_ada();
    hilo({"bank"}, times(20, "b\n"));
    for (const std::string when : {"1", "2"}) {  // its end, and then all of it
        wrapper = {"strace",
                   "-o",
                   home / "trace",
                   "-P",
                   data / "player.history/bank.jsonl",
                   "--inject=/^open:error=EIO:when=" + when};
        EXPECT_THAT(hilo({"today"}).err, HasSubstr("Input/output error")) << when;
    }
    wrapper.pop_back();
    EXPECT_EQ(hilo({"today"}).status, 0);
    EXPECT_EQ(occurrences(home.read("trace"), "bank.jsonl\", O_RDONLY"), 2) << "once for both days";
}

TEST_F(Traced, AMoveIsSyncedBeforeItsResultIsShown) {
    given_ada();
    traced({"bank"}, "h\n");
    EXPECT_THAT(
        home.read("trace"),
        ContainsRegex("fsync[^\n]*bank.unfinished.new>.*rename.*fsync[^\n]*player.history>.*"
                      "write\\(1<[^\n]*Next Number"));
}

// A power cut cannot be staged, but this order is what surviving one takes.
TEST_F(Traced, EverythingIsSyncedBeforeTheResultIsShown) {
    given_ada();
    traced(rising_numbers, "h\n");
    const std::string sync = "fsync\\([0-9]+<" + data.path().string();
    EXPECT_THAT(home.read("trace"),
                ContainsRegex(sync + "/.player.json.tmp>.*" + sync + ">.*" + sync +
                              "/player.history>.*" + sync + "/" + calls_file + ">.*rename.*" +
                              sync + ">.*write\\(1<[^\n]*Next Number"));
}

TEST_F(Traced, ALongHistoryIsReadNoMoreThanAShortOneEvenIfItIsUnreadable) {
    for (const std::string& record :
         {call_line + "\n", replaced(call_line, ",", ",\n") + "\n", call_line}) {
        for (const Words& command : {rising_numbers, Words{"history"}}) {
            const auto reads_with = [&](int rounds) {
                given_ada();
                data.write(calls_file, times(rounds, record));
                traced(command, "h\n");
                return occurrences(home.read("trace"), calls_file);
            };
            EXPECT_EQ(reads_with(30'000), reads_with(3'000));
        }
    }
}

}  // namespace
}  // namespace hilo::test
