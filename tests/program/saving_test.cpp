#include <fcntl.h>
#include <list>
#include <sys/file.h>

#include <nlohmann/json.hpp>

#include "program.hpp"

namespace hilo::test {
namespace {

using std::filesystem::perms;

class Saving : public Program {
protected:
    Saving() { given_ada(); }

    /// To hilo this is a disk that is full at `bytes` a file.
    static void limit_file_size(const Process& process, const std::string& bytes) {
        const Words command{"prlimit", "--pid", std::to_string(process.pid()),
                            "--fsize=" + bytes + ":"};
        ASSERT_EQ(Process({command, "/", {}, {}}).finish().status, 0);
    }

    void expect_saved_wins(int wins) {
        EXPECT_EQ(data.read("player.json"), profile_text("Ada", wins, 0, wins));
        EXPECT_EQ(occurrences(data.read(calls_file), "{"), wins);
        EXPECT_EQ(occurrences(data.read(calls_file), "}\n"), wins);
    }
};

TEST_F(Saving, EightCopiesCountEveryRoundOnce) {
    std::list<Process> copies;
    for (int i = 0; i < 8; ++i) copies.emplace_back(launch({"play"}));
    for (Process& copy : copies) copy.send(times(250, "h\n"));
    int wins_shown = 0;
    for (Process& copy : copies) {
        const Finished end = copy.finish();
        EXPECT_EQ(end.status, 0) << end.err;
        wins_shown += occurrences(end.out, "Correct!");
    }

    const auto profile = nlohmann::json::parse(data.read("player.json"));
    EXPECT_EQ(profile["wins"], wins_shown);
    EXPECT_EQ(profile["losses"], 2000 - wins_shown);
    EXPECT_EQ(occurrences(data.read(calls_file), "\n"), 2000);
    EXPECT_EQ(occurrences(data.read(calls_file), "\"win\""), wins_shown);
}

TEST_F(Saving, ACopyAtAPromptBlocksNobodyAndSeesTheirRounds) {
    Process waiting(launch(rising_numbers));
    waiting.read_until("> ");
    waiting.answer("h\n");
    EXPECT_EQ(hilo(rising_numbers, "h\n").err, "");
    EXPECT_THAT(waiting.answer("h\n"), HasSubstr("Current Streak: 3"));
    expect_saved_wins(3);
}

TEST_F(Saving, CatchesUpWhenAFullDiskIsFreed) {
    if (!has_command("prlimit")) GTEST_SKIP() << "this needs Linux's prlimit";
    Process game(launch(rising_numbers));
    game.read_until("> ");
    game.answer("h\n");

    limit_file_size(game, "200");  // room for the profile, and for half a record
    EXPECT_THAT(game.answer("h\n"), HasSubstr("Current Streak: 2"));
    limit_file_size(game, "0");
    EXPECT_THAT(game.answer("h\n"), HasSubstr("Current Streak: 3"));
    EXPECT_THAT(game.answer("s\n"), ContainsRegex("Total Wins: 3.*3 of 3"));
    expect_saved_wins(1);

    limit_file_size(game, "unlimited");
    EXPECT_THAT(game.answer("h\n"), HasSubstr("Saving works again"));
    expect_saved_wins(4);
    const Finished end = game.finish();
    EXPECT_THAT(end.err, ContainsRegex("1 round could not be saved.*File too large.*2 rounds"));
    EXPECT_EQ(end.status, 0);
}

TEST_F(Saving, TriesAgainOnLeavingEvenAfterASwitchOfProfile) {
    Process game(launch(rising_numbers));
    game.read_until("> ");
    data.write("player.json", "{oops");
    game.answer("h\n");
    EXPECT_EQ(data.read("player.json"), "{oops");
    for (const char* answer : {"s\n", "m\n", "7\n", "n\n", "Bo\n"}) game.answer(answer);
    given_ada();

    EXPECT_EQ(game.finish().status, 0);
    expect_saved_wins(1);
}

TEST_F(Saving, DoesNotBringBackADeletedProfile) {
    Process game(launch(always_five));
    game.read_until("> ");
    std::filesystem::remove(data / "player.json");
    EXPECT_THAT(game.answer("5\n"), HasSubstr("You win!"));

    const Finished end = game.finish();
    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.err, HasSubstr("was deleted or moved"));
    EXPECT_THAT(data.files(), testing::ElementsAre(testing::Key(".hilo.lock")));
}

TEST_F(Saving, FollowsARenameButGivesNothingToANewcomer) {
    Process game(launch(rising_numbers));
    game.read_until("> ");
    hilo({"profiles", "rename", "Ada", "Lady L"});
    game.answer("h\n");
    EXPECT_EQ(data.read("player.json"), profile_text("Lady L", 1, 0, 1));

    hilo({"profiles", "delete", "Lady L", "--yes"});
    hilo({}, "Bo\n");
    game.answer("h\n");
    EXPECT_THAT(game.finish().err, HasSubstr(R"(now has the nickname "Bo")"));
    EXPECT_EQ(data.read("player.json"), profile_text("Bo"));
}

TEST_F(Saving, ARenameThatCannotBeRecognisedIsNamedAndRenamingBackSavesTheRounds) {
    Process game(launch(rising_numbers));
    game.read_until("> ");
    hilo(rising_numbers, "h\n");
    hilo({"profiles", "rename", "Ada", "Lady L"});
    game.answer("h\n");
    EXPECT_EQ(data.read("player.json"), profile_text("Lady L", 1, 0, 1));

    hilo({"profiles", "rename", "Lady L", "Ada"});
    const Finished end = game.finish();
    EXPECT_THAT(end.err,
                HasSubstr(R"(nickname "Lady L". If that is a rename, rename it back to "Ada" )"));
    EXPECT_EQ(end.status, 0);
    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 2, 0, 2));
}

TEST_F(Saving, WithNothingUnsavedANewcomerInTheSameFileCanBePicked) {
    hilo(rising_numbers, "h\n");
    Process game(launch({"--save", "--numbers", "1,2"}));
    game.read_until("> ");
    hilo({"profiles", "delete", "Ada", "--yes"});
    hilo({}, "Bob\n");
    game.send("7\nBob\n1\nh\n");

    const Finished end = game.finish();
    EXPECT_EQ(end.err, "");
    EXPECT_THAT(end.out, ContainsRegex("Welcome back, Bob!.*the totals of Bob"));
    EXPECT_EQ(data.read("player.json"), profile_text("Bob", 1, 0, 1));
}

TEST_F(Saving, AReadOnlyProfileIsNotReplaced) {
    permissions(data / "player.json", perms::owner_read);
    const Finished end = hilo(rising_numbers, "h\nh\n");
    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.err, HasSubstr("is read-only"));
    EXPECT_EQ(data.read("player.json"), profile_text("Ada"));
}

TEST_F(Saving, TheLeavingLinesCountOnlyWhatIsSaved) {
    given_ada(25, 12, 1);
    permissions(data / "player.json", perms::owner_read);
    EXPECT_THAT(hilo(rising_numbers, "h\nh\n").out,
                EndsWith("Wins: 25\nLosses: 12\nBest Streak: 1\n"));
}

TEST_F(Saving, TheLeavingLinesCountWhatWasSavedBeforeTheProfileWasDamaged) {
    for (const auto& [command, answer] :
         {std::pair(rising_numbers, "h\n"), std::pair(always_five, "5\n")}) {
        given_ada();
        Process game(launch(command));
        game.read_until("> ");
        game.answer(answer);
        data.write("player.json", "{oops");
        game.answer(answer);
        EXPECT_THAT(game.finish().out, EndsWith("Wins: 1\nLosses: 0\nBest Streak: 1\n"));
    }
}

TEST_F(Saving, AReadOnlyFolderStillLetsThePlayerPlay) {
    if (!obey_permissions()) GTEST_SKIP() << "as root, this needs Linux's setpriv";
    permissions(data.path(), perms::owner_read | perms::owner_exec);
    const Finished end = hilo(rising_numbers, "h\n");
    permissions(data.path(), perms::owner_all);

    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.err, HasSubstr("Permission denied"));
    EXPECT_THAT(end.out, HasSubstr("Correct!"));
}

TEST_F(Saving, WaitsOnlySoLongForTheLock) {
    const int lock = open((data / ".hilo.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    ASSERT_EQ(flock(lock, LOCK_EX), 0);
    Process game(launch(rising_numbers));
    game.read_until("> ");
    game.answer("h\n");
    close(lock);

    EXPECT_THAT(game.finish().err, HasSubstr("locked"));
    expect_saved_wins(1);
}

TEST_F(Saving, KeepsALinkItsTargetsPermissionsAndOthersKeys) {
    const auto extended = [](const std::string& profile) {
        return replaced(profile, "\n}", ",\n  \"theme\": \"dark\"\n}");
    };
    const perms mode = perms::owner_read | perms::owner_write | perms::group_write;
    home.write("real.json", extended(profile_text("Ada")));
    permissions(home / "real.json", mode);
    std::filesystem::remove(data / "player.json");
    create_symlink(relative(home / "real.json", data.path()), data / "player.json");

    hilo(rising_numbers, "h\n");
    EXPECT_TRUE(is_symlink(data / "player.json"));
    EXPECT_EQ(home.read("real.json"), extended(profile_text("Ada", 1, 0, 1)));
    EXPECT_EQ(status(home / "real.json").permissions(), mode);
}

}  // namespace
}  // namespace hilo::test
