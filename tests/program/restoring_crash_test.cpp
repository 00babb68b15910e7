// Each system call of a delete and of a restore is made to fail, or to kill, in turn.
#include <csignal>

#include "traced.hpp"

namespace hilo::test {
namespace {

/// A command, and the data folder before and after it.
struct Change {
    const char* name;
    Words command;
    Files before;
    Files after;
    /// With Ada in it.
    Files whole;

    friend std::ostream& operator<<(std::ostream& out, const Change& change) {
        return out << change.name;
    }
};

Files ada_as(const std::string& stem, const std::string& ending = "", Files others = {}) {
    others[".hilo.lock"] = "";
    others[stem + ".json" + ending] = profile_text("Ada");
    others[stem + ".history" + ending + "/guess.jsonl"] = guess_line;
    return others;
}

const Words delete_ada{"profiles", "delete", "Ada", "--yes"};
const Words restore_ada{"profiles", "restore", "Ada"};
const Files ada_in_use = ada_as("player");
const Files ada_kept = ada_as("player", ".deleted");
const Files newcomer{{"player.json", profile_text("Bo")}, {calls_file, call_line}};

class Interrupted : public Traced {
protected:
    Finished run(const Files& before, const Words& command, const std::string& injection = "") {
        remove_all(data.path());
        for (const auto& [name, contents] : before) data.write(name, contents);
        return traced(command, "", injection);
    }
};

class EachStep : public Interrupted, public testing::WithParamInterface<Change> {
protected:
    Finished run_with(const std::string& injection) {
        return run(GetParam().before, GetParam().command, injection);
    }

    Words steps() {
        run_with("");
        EXPECT_EQ(data.files(), GetParam().after);
        return traced_steps("flock(");
    }
};

TEST_P(EachStep, AfterAKillTheProfileIsWholeOrOneRestoreMakesItSo) {
    for (const std::string& step : steps()) {
        SCOPED_TRACE(step);
        ASSERT_EQ(run_with(step + ":signal=KILL").status, -SIGKILL);
        if (hilo({"stats", "--profile=Ada"}).status != 0) {
            EXPECT_EQ(hilo(restore_ada).err, "");
        }
        EXPECT_EQ(data.files(), GetParam().whole);
    }
}

TEST_P(EachStep, AFailureChangesNothingOrIsOvercome) {
    for (const std::string& step : steps()) {
        SCOPED_TRACE(step);
        const Finished end = run_with(step + ":error=EIO");
        EXPECT_EQ(data.files(), end.status == 0 ? GetParam().after : GetParam().before) << end.err;
        if (step.starts_with("fsync") || step.starts_with("rename")) {
            EXPECT_EQ(end.status, 1);
            EXPECT_THAT(end.err, HasSubstr("Input/output error"));
        }
    }
}

// A power cut cannot be staged, but this order is what surviving one takes.
TEST_P(EachStep, EachRenameIsSyncedBeforeTheNextAndBeforeTheMessage) {
    run_with("");
    EXPECT_THAT(home.read("trace"), ContainsRegex("\nrename.*\nfsync.*\nrename.*\nfsync.*\nwrite"));
}

INSTANTIATE_TEST_SUITE_P(
    Changes, EachStep,
    testing::Values(Change{"Delete", delete_ada, ada_in_use, ada_kept, ada_in_use},
                    Change{"Restore", restore_ada, ada_kept, ada_in_use, ada_in_use},
                    Change{"RestoreToAnotherFile", restore_ada,
                           ada_as("player", ".deleted", newcomer),
                           ada_as("profiles/ada", "", newcomer),
                           ada_as("profiles/ada", "", newcomer)}),
    testing::PrintToStringParamName());

TEST_F(Interrupted, IfMovingBackFailsTooOneRestoreMakesTheProfileWhole) {
    for (const auto& [before, command] :
         {std::pair(ada_in_use, delete_ada), std::pair(ada_kept, restore_ada)}) {
        EXPECT_EQ(run(before, command, "/^rename:error=EIO:when=2+").status, 1);
        EXPECT_EQ(hilo(restore_ada).err, "");
        EXPECT_EQ(data.files(), ada_in_use);
    }
}

TEST_F(Interrupted, ANewcomerAfterHalfADeleteLeavesTheHistoryWithItsProfile) {
    ASSERT_EQ(run(ada_in_use, delete_ada, "/^rename:signal=KILL:when=2").status, -SIGKILL);
    ASSERT_TRUE(exists(data / guesses_file));
    hilo({}, "Bo\n");
    hilo(restore_ada);
    EXPECT_EQ(data.files(), ada_as("profiles/ada", "", {{"player.json", profile_text("Bo")}}));
}

TEST_F(Interrupted, ARoundThatACrashLeftUncommittedStaysSoInAnotherFile) {
    given_ada();
    ASSERT_EQ(traced(rising_numbers, "h\n", "/^rename:signal=KILL").status, -SIGKILL);
    ASSERT_EQ(occurrences(data.read(calls_file), "\n"), 1);
    hilo(delete_ada);
    hilo(rising_numbers, "Bo\nh\n");
    hilo(restore_ada);
    EXPECT_EQ(hilo({"history", "--format=jsonl", "--profile=Ada"}).out, "");
    EXPECT_EQ(data.read("profiles/ada.json"), profile_text("Ada"));
}

}  // namespace
}  // namespace hilo::test
