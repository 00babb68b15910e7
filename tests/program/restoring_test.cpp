// Any delete can be undone.
#include "program.hpp"

namespace hilo::test {
namespace {

namespace fs = std::filesystem;

/// Mum is in player.json, and Sam has rounds of two games and half a daily run.
class Restoring : public Program {
protected:
    void SetUp() override {
        hilo(rising_numbers, "Mum\nh\n");
        hilo({"profiles", "create", "Sam"});
        win_as("Sam", 2);
        hilo({"play", "--profile=Sam"}, "h\n");
        hilo({"bank", "--profile=Sam"}, times(10, "b\n"));
        at_first = data.files();
    }

    void win_as(const std::string& nickname, int games) {
        Words command = always_five;
        command.push_back("--profile=" + nickname);
        EXPECT_EQ(hilo(command, times(games, "5\n")).err, "");
    }

    int games_of(const std::string& nickname) {
        const Finished end =
            hilo({"history", "--game=guess", "--format=jsonl", "--profile", nickname});
        EXPECT_EQ(end.err, "");
        return occurrences(end.out, "\n");
    }

    Finished discard(const std::string& name) {
        return hilo({"profiles", "delete", "--yes", "--", name});
    }
    Finished restore(const std::string& name) { return hilo({"profiles", "restore", name}); }

    /// Gives a shell the command that a delete printed.
    void take_way_back(const Finished& deletion, const fs::path& folder) {
        const std::string before = "To bring it back: hilo ";
        ASSERT_THAT(deletion.out, HasSubstr(before));
        const std::string rest = deletion.out.substr(deletion.out.find(before) + before.size());
        Launch shell = launch({});
        shell.folder = folder;
        shell.command.insert(shell.command.begin(),
                             {"sh", "-c", "\"$@\" " + rest.substr(0, rest.find('\n')), "sh"});
        const Finished end = Process(shell).finish();
        EXPECT_THAT(end.out, StartsWith("Restored ")) << deletion.out << end.err;
    }

    void expect_refusal(const std::string& name, const std::string& cause) {
        const Files before = data.files();
        const Finished end = restore(name);
        EXPECT_EQ(end.status, 1);
        EXPECT_THAT(end.err, HasSubstr(cause));
        EXPECT_EQ(data.files(), before);
    }

    Files at_first;
};

TEST_F(Restoring, ReturnsEveryByteByTheNicknameOrTheKeptFilesNameOrPath) {
    const std::string sam =
        "Sam (Higher or Lower: 1 result, Guess the Number: 2 results, Bank It: 0 results; " +
        shown(data / "profiles/sam.json") + ") and its history.\n";
    const std::string kept = shown(data / "profiles/sam.json.deleted");
    const std::string way_back =
        "It is kept as " + kept + "\nTo bring it back: hilo profiles restore Sam\n";
    for (const std::string& name :
         Words{"SAM", "sam.json.deleted", "profiles/sam.json.deleted", kept}) {
        EXPECT_EQ(discard("Sam").out, std::string("Deleted ").append(sam).append(way_back));
        EXPECT_FALSE(exists(data / "profiles/sam.history"));
        EXPECT_EQ(restore(name).out, "Restored " + sam) << name;
        EXPECT_EQ(data.files(), at_first);
    }
}

TEST_F(Restoring, ADeletedProfileIsInNoTableButTheListSaysWhatIsKept) {
    hilo({"bank", "--profile=Sam"}, times(10, "b\n"));
    EXPECT_THAT(hilo({"profiles"}).out, Not(HasSubstr("deleted")));
    discard("Sam");
    for (const Words& command : {Words{"profiles", "--json"}, {"today"}, {}}) {
        const Finished end = hilo(command, "7\n");
        EXPECT_THAT(end.out, Not(HasSubstr("Sam")));
        EXPECT_EQ(end.err, "");
    }
    EXPECT_THAT(hilo({"profiles", "--json"}).out, Not(HasSubstr("deleted")));
    EXPECT_EQ(occurrences(hilo({"profiles"}).out, "Sam"), 1) << "only below the table";
    EXPECT_THAT(hilo({"profiles"}).out,
                ContainsRegex("\n1 deleted profile kept: profiles/sam.json.deleted \\(Sam\\)\n"
                              "To erase one, remove [^\n]*\n\nData folder: "));

    discard("Mum");
    data.write("profiles/sam.json.deleted-2", "");
    data.write("profiles/sam.json.deleted-3", profile_text("Sam"));
    EXPECT_THAT(hilo({"profiles"}).out,
                HasSubstr("\n4 deleted profiles kept: player.json.deleted (Mum), "
                          "profiles/sam.json.deleted (Sam), profiles/sam.json.deleted-2 "
                          "(unreadable) and 1 more\n"));
}

TEST_F(Restoring, TheListSucceedsInAFolderWhoseFilesCannotBeListed) {
    if (!obey_permissions()) GTEST_SKIP() << "this needs setpriv";
    permissions(data.path(), fs::perms::owner_exec);
    const Finished end = hilo({"profiles"});
    permissions(data.path(), fs::perms::owner_all);
    EXPECT_EQ(end.status, 0);
    EXPECT_THAT(end.out, ContainsRegex("Mum.*Data folder: "));
    EXPECT_THAT(end.err, StartsWith("Warning: Cannot read " + shown(data.path())));
}

TEST_F(Restoring, SaysSoIfTheHistoryIsGone) {
    discard("Sam");
    remove_all(data / "profiles/sam.history.deleted");
    EXPECT_THAT(restore("Sam").out, EndsWith("), but its history was not found.\n"));
}

TEST_F(Restoring, KnowsOnlyTheFilesThatADeleteLeaves) {
    for (const char* file :
         {"al.json.deleted", "profiles/al.deleted", "profiles/._al.json.deleted",
          "profiles/al.json.deleted~", "profiles/al.json.deleted-old", "profiles/al.json.2"}) {
        data.write(file, profile_text("Al"));
    }
    expect_refusal("Al", "Deleted profiles there: none.");
}

TEST_F(Restoring, AnUnknownNameIsToldTheFolderAndWhoCouldBeRestored) {
    discard("Sam");
    expect_refusal("Mum", "There is no deleted profile \"Mum\" in the data folder " +
                              shown(data.path()) +
                              ". Deleted profiles there: profiles/sam.json.deleted (Sam).");
    for (int i = 10; i < 21; ++i) {
        data.write("profiles/p" + std::to_string(i) + ".json.deleted",
                   profile_text("P" + std::to_string(i)));
    }
    expect_refusal("sam.json", "(P18), profiles/p19.json.deleted (P19) and 2 more.");

    EXPECT_EQ(hilo({"profiles", "restore", "Sam", "--data-dir=typo"}).status, 1);
    EXPECT_FALSE(exists(home / "typo"));
}

TEST_F(Restoring, WaitsUntilANewcomerGivesUpTheNicknameAndNeitherGetsTheOthersHistory) {
    discard("Sam");
    hilo({"profiles", "create", "sam"});
    EXPECT_EQ(data.read("profiles/sam.json"), profile_text("sam"));
    EXPECT_EQ(games_of("Sam"), 0);
    win_as("Sam", 1);
    expect_refusal("Sam", shown(data / "profiles/sam.json") +
                              " has that nickname now. Rename or delete that profile first.");

    hilo({"profiles", "rename", "Sam", "Al"});
    EXPECT_THAT(restore("Sam").out, HasSubstr(shown(data / "profiles/sam-2.json")));
    EXPECT_EQ(games_of("Sam"), 2);
    EXPECT_EQ(games_of("Al"), 1);
    EXPECT_THAT(hilo({"bank", "--profile=Sam"}).out, HasSubstr("goes on from turn 11"));
}

TEST_F(Restoring, AFormerDefaultProfileWhosePlaceIsTakenBecomesAFurtherOne) {
    remove_all(data / "profiles");
    discard("Mum");
    hilo({}, "Dad\n");
    EXPECT_EQ(restore("Mum").err, "");
    EXPECT_EQ(data.files(),
              (Files{{".hilo.lock", ""},
                     {"player.json", profile_text("Dad")},
                     {"profiles/mum.json", at_first.at("player.json")},
                     {"profiles/mum.history/higher-lower.jsonl", at_first.at(calls_file)}}));
}

TEST_F(Restoring, ANicknameThatIsDeletedTwiceKeepsBothAndIsNotGuessedAt) {
    discard("Sam");
    hilo({"profiles", "create", "Sam"});
    win_as("Sam", 1);
    const Finished second = discard("Sam");
    expect_refusal("Sam", R"(Give "profiles/sam.json.deleted" or "profiles/sam.json.deleted-2")");

    take_way_back(second, home.path());
    EXPECT_EQ(games_of("Sam"), 1);
    hilo({"profiles", "rename", "Sam", "Al"});
    restore("Sam");
    EXPECT_EQ(games_of("Sam"), 2);
}

TEST_F(Restoring, TwoKeptFilesOfOneNameAreToldApart) {
    data.write("profiles/player.json", profile_text("Mum"));
    discard("profiles/player.json");
    const Finished second = discard("Mum");
    expect_refusal("player.json.deleted", "Give \"" + shown(data / "player.json.deleted") +
                                              R"(" or "profiles/player.json.deleted")");
    take_way_back(second, home.path());
    EXPECT_EQ(data.read("player.json"), at_first.at("player.json"));
}

TEST_F(Restoring, AProfileAndItsHistoryGetOneNumberThatIsFreeForBoth) {
    data.write("profiles/sam.history.deleted/guess.jsonl", guess_line);
    data.write("profiles/sam.json.deleted-2", profile_text("Al"));
    const Files before = data.files();
    EXPECT_THAT(discard("Sam").out, HasSubstr("sam.json.deleted-3\n"));
    EXPECT_TRUE(exists(data / "profiles/sam.history.deleted-3/guess.jsonl"));
    restore("Sam");
    EXPECT_EQ(data.files(), before);
}

TEST_F(Restoring, NeverTakesTheHistoryOfAProfileThatWasRemovedByHand) {
    hilo({"profiles", "create", "Al"});
    for (const auto& [nickname, games] : {std::pair("Sam", 2), std::pair("Al", 0)}) {
        const std::string stem = games > 0 ? "profiles/sam" : "profiles/al";
        discard(nickname);
        data.write(stem + ".history/guess.jsonl", guess_line + '\n');
        EXPECT_THAT(restore(nickname).out,
                    EndsWith("was moved to " + shown(data / (stem + ".history.old\n"))));
        EXPECT_EQ(games_of(nickname), games);
        EXPECT_EQ(data.read(stem + ".history.old/guess.jsonl"), guess_line + '\n');
    }
}

TEST_F(Restoring, ADamagedProfileComesBackAsItWas) {
    data.write("profiles/sam.json", "{oops");
    const Files before = data.files();
    const Finished deletion = discard("sam.json");
    expect_refusal("Sam", "there: profiles/sam.json.deleted (unreadable).");
    take_way_back(deletion, home.path());
    EXPECT_EQ(data.files(), before);
}

TEST_F(Restoring, AWindowThatWaitedSavesItsRoundsAfterwards) {
    Process game(launch(rising_numbers));
    game.read_until("> ");
    discard("Mum");
    game.answer("h\n");
    restore("Mum");
    EXPECT_EQ(game.finish().status, 0);
    EXPECT_EQ(data.read("player.json"), profile_text("Mum", 2, 0, 2));
}

TEST_F(Restoring, TheWayBackNamesAFolderThatTheNextCommandWouldNotUse) {
    environment.erase("HILO_DATA_DIR");
    const fs::path folder = home / "Ada's $HOME";
    copy(data.path(), folder, fs::copy_options::recursive);
    const Finished named = hilo({"profiles", "delete", "Sam", "--yes", "--data-dir", folder});
    EXPECT_THAT(named.out, Not(HasSubstr("From here on")));
    take_way_back(named, home.path());

    remove_all(folder / "profiles");
    take_way_back(hilo_in(folder, {"profiles", "delete", "Mum", "--yes"}), folder);
    EXPECT_EQ(read_file(folder / "player.json"), at_first.at("player.json"));
}

TEST_F(Restoring, TheWayBackWorksForAnyNicknameAndFileName) {
    for (const char* nickname : {"Zoë", "Pupil 2", "-x", "--yes", "++", "$(touch ran)", "O'Neil",
                                 "🎲", "", R"(A\u202el)", R"(\u001b[2J)"}) {
        data.write("profiles/al's copy.json", profile_text(nickname));
        const Finished deletion = discard("al's copy.json");
        EXPECT_THAT(deletion.out, Not(HasSubstr("\x1b")));
        take_way_back(deletion, home.path());
        EXPECT_EQ(data.read("profiles/al's copy.json"), profile_text(nickname));
    }
    EXPECT_THAT(home.files(), testing::IsEmpty());
}

TEST_F(Restoring, KeptFilesAreNoMoreOpenThanTheyWere) {
    const auto mode_of = [&](const char* name) { return status(data / name).permissions(); };
    const auto for_group = static_cast<fs::perms>(0750);
    const auto for_owner = static_cast<fs::perms>(0600);
    permissions(data / "profiles/sam.json", for_owner);
    permissions(data / "profiles/sam.history", for_group);
    discard("Sam");
    EXPECT_EQ(mode_of("profiles/sam.json.deleted"), for_owner);
    EXPECT_EQ(mode_of("profiles/sam.history.deleted"), for_group);
    restore("Sam");
    EXPECT_EQ(mode_of("profiles/sam.json"), for_owner);
    EXPECT_EQ(mode_of("profiles/sam.history"), for_group);

    hilo({"profiles", "create", "Al"});
    permissions(data / "profiles/al.json", for_owner);
    discard("Al");
    EXPECT_EQ(mode_of("profiles/al.history.deleted"), fs::perms::owner_all) << "which is empty";
}

TEST_F(Restoring, ALinkStaysOneAndIsNotMovedToWhereItWouldLeadNowhere) {
    create_directory(data / "synced");
    rename(data / "player.json", data / "synced/mum.json");
    create_symlink("synced/mum.json", data / "player.json");
    discard("Mum");
    EXPECT_EQ(data.read("synced/mum.json"), at_first.at("player.json"));

    hilo({}, "Dad\n");
    expect_refusal("Mum", "is a link that would lose its target");
    discard("Dad");
    EXPECT_EQ(restore("Mum").err, "");
    EXPECT_TRUE(is_symlink(data / "player.json"));
    EXPECT_EQ(data.read(calls_file), at_first.at(calls_file));
}

TEST_F(Restoring, ALinkIsNotMovedToWhereItWouldLeadToAnotherPlayer) {
    home.write("player.json", profile_text("Al", 3, 0, 3));
    create_directory(home / "hilo");
    create_symlink("../player.json", home / "hilo/player.json");
    environment["HILO_DATA_DIR"] = home / "hilo";
    discard("Al");
    hilo({}, "Dad\n");
    EXPECT_THAT(restore("Al").err, HasSubstr("Give the link an absolute target."));
    EXPECT_FALSE(exists(home / "hilo/profiles/al.json"));

    remove(home / "hilo/player.json.deleted");
    create_symlink(home / "player.json", home / "hilo/player.json.deleted");
    EXPECT_EQ(restore("Al").err, "");
    EXPECT_EQ(home.read("hilo/profiles/al.json"), profile_text("Al", 3, 0, 3));
}

TEST_F(Restoring, ALinkThatLeadsToItselfCanBeDeleted) {
    create_symlink("al.json", data / "profiles/al.json");
    EXPECT_EQ(discard("al.json").err, "");
    EXPECT_TRUE(is_symlink(data / "profiles/al.json.deleted"));
}

TEST_F(Restoring, AProfileWhoseTargetIsAwayCanBeDeletedAndComesBackWithIt) {
    create_symlink(home / "drive/al.json", data / "profiles/al.json");
    EXPECT_EQ(discard("al.json").err, "");
    expect_refusal("al.json.deleted", "Connect its drive");
    home.write("drive/al.json", profile_text("Al"));
    EXPECT_THAT(restore("Al").out, StartsWith("Restored Al "));
}

}  // namespace
}  // namespace hilo::test
