#include <sys/stat.h>

#include "program.hpp"

namespace hilo::test {
namespace {

class Damage : public Program {
protected:
    Damage() { data.write("player.json", damaged); }

    const std::string damaged = replaced(profile_text("Ada", 25, 12, 8), "8\n", "8,\n");
};

class DamageInLittleMemory : public Damage {
protected:
    void SetUp() override {
        if (!has_command("prlimit")) GTEST_SKIP() << "this needs Linux's prlimit";
        // ASan needs far more address space than it uses, so its build runs without the cap.
        if (!HILO_SANITIZED || other_build != nullptr) wrapper = {"prlimit", "--as=268435456"};
    }
};

TEST_F(Damage, IsExplainedAndLeftAloneWithoutAYes) {
    const auto before = data.files();
    for (const char* command : {"play", "guess", "stats", "history", "profiles"}) {
        for (const char* answer : {"", "n\n", "q\n", "sure\nAda\n", "y\nq\n"}) {
            const Finished end = hilo({command}, answer);
            EXPECT_EQ(end.status, 1) << command;
            EXPECT_THAT(end.err, HasSubstr("player.json is damaged: a comma too many on line 5."));
            EXPECT_THAT(end.err, HasSubstr("Correct the file")) << command;
        }
    }
    EXPECT_EQ(data.files(), before);
}

TEST_F(Damage, IsKeptAndRebuiltFromTheHistory) {
    data.write(calls_file, call_line + "\n{\"v\":1,\"ti");
    data.write("profiles/bo.json", profile_text("Bo"));
    const Finished end = hilo({"play"}, "y\nBo\nAda\n");

    EXPECT_EQ(end.status, 0);
    EXPECT_THAT(end.out,
                ContainsRegex("already taken.*is a copy.*streak of 4.*Current Number: 61"));
    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 26, 12, 8));
    EXPECT_EQ(data.read("player.json.damaged"), damaged);
}

TEST_F(Damage, MendedDuringThePromptIsNotRebuilt) {
    Process game(launch({"play"}));
    game.read_until("> ");
    game.answer("y\n");
    given_ada(25, 12, 8);
    game.answer("Bo\n");
    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 25, 12, 8));
}

TEST_F(Damage, NeverStopsAnotherProfile) {
    data.write("profiles/bo.json", profile_text("Bo"));
    EXPECT_THAT(hilo({"play", "--profile", "Bo"}, "h\n").out, HasSubstr("Next Number"));
    EXPECT_THAT(hilo({"profiles"}).out, HasSubstr("1  Bo"));
}

TEST_F(Damage, WhatIsNotAFileIsMovedAside) {
    const auto expect_rebuilt = [&](const std::string& cause) {
        EXPECT_THAT(hilo({"play"}, "y\nAda\n").err, HasSubstr(cause));
        EXPECT_EQ(data.read("player.json"), profile_text("Ada"));
        std::filesystem::remove(data / "player.json");
    };
    std::filesystem::remove(data / "player.json");
    ASSERT_EQ(mkfifo((data / "player.json").c_str(), 0600), 0);
    expect_rebuilt("not a regular file");
    create_directory(data / "player.json");
    expect_rebuilt("not a regular file");

    EXPECT_TRUE(is_fifo(data / "player.json.damaged"));
    EXPECT_TRUE(is_directory(data / "player.json.damaged-2"));
}

TEST_F(Damage, AProfileWhoseDriveIsAwayIsNotCalledDamagedAndItsLinkStays) {
    remove(data / "player.json");
    create_symlink(home / "drive/ada.json", data / "player.json");
    for (const char* command : {"play", "stats", "profiles"}) {
        const Finished end = hilo({command}, "y\nAda\n");
        EXPECT_EQ(end.status, 1) << command;
        EXPECT_THAT(end.err, HasSubstr("player.json: it is a link that leads nowhere"));
        EXPECT_THAT(end.out + end.err, Not(ContainsRegex("damaged|rebuild")));
    }
    home.write("drive/ada.json", profile_text("Ada"));
    EXPECT_THAT(hilo({"play"}).out, StartsWith("Welcome back, Ada!"));
}

TEST_F(Damage, AProfileThatMayNotBeReadIsNotCalledDamaged) {
    if (!obey_permissions()) GTEST_SKIP() << "as root, this needs Linux's setpriv";
    permissions(data / "player.json", std::filesystem::perms::none);
    const Finished end = hilo({"play"}, "y\nAda\n");
    EXPECT_EQ(end.status, 1);
    EXPECT_EQ(end.out, "");
    EXPECT_THAT(end.err, HasSubstr("Permission denied"));
}

TEST_F(Damage, ALinkWhoseTargetIsAwayIsNotTakenForEmpty) {
    given_ada();
    hilo({"bank"}, times(20, "b\n"));
    data.write("profiles/bo.json", profile_text("Bo"));
    for (const char* name : {"player.history", "player.history/bank.jsonl", "profiles"}) {
        SCOPED_TRACE(name);
        rename(data / name, home / "away");
        create_symlink(home / "drive", data / name);
        for (const char* command : {"bank", "stats", "history", "today"}) {
            const Finished end = hilo({command, "--profile=Ada"}, "b\n");
            EXPECT_EQ(end.status, 1) << command;
            EXPECT_THAT(end.err,
                        HasSubstr(std::string(name) + ": it is a link that leads nowhere"));
        }
        rename(home / "away", home / "drive");
        EXPECT_THAT(hilo({"bank", "--profile=Ada"}).out, HasSubstr("Today's run is done."));
        remove(data / name);
        rename(home / "drive", data / name);
    }
}

TEST_F(Damage, ADataFolderThatIsAwayIsNoFirstLaunch) {
    create_symlink(home / "drive", home / "link");
    const Finished end = hilo({"play", "--data-dir=link"}, "Ada\n");
    EXPECT_EQ(end.out, "");
    EXPECT_THAT(end.err, HasSubstr("link: it is a link that leads nowhere"));
}

TEST_F(Damage, MovesThatAreAwayAreWarnedOfAndTheirLinkStays) {
    given_ada();
    const auto link = data / "player.history/bank.unfinished";
    create_directory(link.parent_path());
    create_symlink(home / "drive", link);
    EXPECT_THAT(hilo({"bank"}, "b\n").err, HasSubstr("it is a link that leads nowhere"));
    EXPECT_TRUE(is_symlink(link));
}

TEST_F(Damage, RoundsWaitWhileTheirHistoryIsAway) {
    given_ada();
    create_directory(home / "drive");
    create_symlink(home / "drive", data / "player.history");
    Process game(launch(always_five));
    game.read_until("> ");
    game.answer("5\n");
    rename(home / "drive", home / "away");
    EXPECT_THAT(game.answer("5\n"), HasSubstr("Current Streak: 2"));
    rename(home / "away", home / "drive");

    EXPECT_THAT(game.finish().err, HasSubstr("it is a link that leads nowhere"));
    EXPECT_EQ(occurrences(data.read(guesses_file), "\n"), 2);
}

TEST_F(Damage, ATornHistoryLineCostsOnlyThatLine) {
    given_ada();
    const std::string torn = guess_line + "\n" + guess_line.substr(0, 50);
    data.write(guesses_file, torn);

    EXPECT_THAT(hilo(always_five, "5\n").out, HasSubstr("Wins: 3\nLosses: 1"));
    EXPECT_THAT(data.read(guesses_file), StartsWith(torn + "\n{\"v\":1,"));
}

TEST_F(Damage, AMergesMarkerAtTheEndIsNamedAndTheRoundWaits) {
    given_ada();
    const std::string ours = replaced(guess_line, R"("wins":2)", R"("wins":6)") + '\n';
    const std::string merged =
        "<<<<<<< HEAD\n" + ours + "=======\n" + guess_line + "\n>>>>>>> laptop\n";
    data.write(guesses_file, merged);

    const Finished end = hilo(always_five, "5\n");
    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.err, HasSubstr("A line at the end of " + shown(data / guesses_file)));
    EXPECT_EQ(data.read(guesses_file), merged);

    Process game(launch(always_five));
    game.read_until("> ");
    game.answer("5\n");
    data.write(guesses_file, ours);
    EXPECT_THAT(game.finish().out, HasSubstr("Wins: 7\n"));
}

TEST_F(Damage, ANewerHistoryIsAnErrorAndNothingIsWritten) {
    given_ada();
    data.write(calls_file, call_line + "\n{\"v\":2}\n");
    const auto before = data.files();
    for (const char* command : {"play", "stats", "history"}) {
        const Finished end = hilo({command}, "h\n");
        EXPECT_EQ(end.status, 1);
        EXPECT_THAT(end.err, HasSubstr("A newer hilo wrote"));
    }
    EXPECT_EQ(data.files(), before);
}

TEST_F(DamageInLittleMemory, ProfilesPastALimitAreRefused) {
    resize_file(data / "player.json", 300'000'000);
    EXPECT_THAT(hilo({"stats"}).err, HasSubstr("larger than 1 MiB"));
    data.write("player.json", std::string(200'000, '['));
    EXPECT_THAT(hilo({"stats"}).err, HasSubstr("nested more than 32 deep"));
}

TEST_F(DamageInLittleMemory, AHugeHistoryLineIsSkipped) {
    given_ada(26, 12, 8);
    data.write(calls_file, call_line + "\n");
    resize_file(data / calls_file, 300'000'000);
    const Finished end = hilo({"stats"});
    EXPECT_THAT(end.out, HasSubstr("(1 of 1)"));
    EXPECT_THAT(end.err, HasSubstr("Skipped 1 line"));
    EXPECT_THAT(hilo({"history"}).err, HasSubstr("Skipped 1 line"));
    EXPECT_THAT(hilo({"play"}).err, HasSubstr("the last 256 KiB hold no record"));
}

TEST_F(DamageInLittleMemory, AHugeAnswerIsOneInvalidAnswer) {
    Process game(launch({"play", "--numbers", "1,2"}));
    const std::string megabyte(1'000'000, 'h');
    for (int i = 0; i < 300; ++i) game.send(megabyte);
    game.send("\nh\n");

    const Finished end = game.finish();
    EXPECT_EQ(occurrences(end.out, "Invalid"), 1);
    EXPECT_THAT(end.out, HasSubstr("Wins: 1"));
}

TEST_F(Damage, AnUnreadableHistoryIsNamedAtOnceAndItsRoundsWait) {
    given_ada();
    const std::string pretty = replaced(guess_line, ",", ",\n  ") + "\n";
    data.write(guesses_file, pretty);
    EXPECT_THAT(hilo({"guess"}).err, HasSubstr("guess.jsonl cannot be read: it is cut off"));

    const Finished end = hilo(always_five, "5\n");
    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.err, HasSubstr("1 round could not be saved"));
    EXPECT_EQ(data.read(guesses_file), pretty);
}

TEST_F(Damage, WithNoHistoryOfItsGameTheOfferSaysWhatStartsFromZeroAndWhatStays) {
    data.write(guesses_file, guess_line);
    EXPECT_THAT(hilo({"guess"}, "y\nAda\n").out,
                ContainsRegex("^Correct the file first.*other games stay.*Higher or Lower start "
                              "from zero\\?.*Guess the Number\nWins: 2\n"));
}

TEST_F(Damage, IsNotRebuiltFromAHistoryThatCannotBeRead) {
    data.write(calls_file, "{\n}\n");
    EXPECT_THAT(hilo({"play"}, "y\nAda\n").err, HasSubstr("higher-lower.jsonl cannot be read"));
    EXPECT_EQ(data.read("player.json"), damaged);
}

}  // namespace
}  // namespace hilo::test
