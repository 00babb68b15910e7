// Which data folder a command acts on.
#include <sys/stat.h>

#include "backup.hpp"

namespace hilo::test {
namespace {

class DataFolder : public Program {};

TEST_F(DataFolder, IsTheFirstThatApplies) {
    const auto player = [&](const Words& arguments = {}) { return hilo(arguments).out; };
    given_ada();
    home.write("flag/player.json", profile_text("Flag"));
    home.write("player.json", profile_text("Here"));
    home.write("xdg/hilo/player.json", profile_text("Xdg"));
    home.write(".local/share/hilo/player.json", profile_text("Home"));
    environment["XDG_DATA_HOME"] = home / "xdg";

    EXPECT_THAT(player({"--data-dir", "flag"}), StartsWith("Welcome back, Flag!"));
    EXPECT_THAT(player(), StartsWith("Welcome back, Ada!"));
    environment.erase("HILO_DATA_DIR");
    EXPECT_THAT(player(), StartsWith("Welcome back, Here!\nYour profile is " +
                                     (home / "player.json").string()));
    std::filesystem::remove(home / "player.json");
    EXPECT_THAT(player(), StartsWith("Welcome back, Xdg!"));
    environment["XDG_DATA_HOME"] = "xdg";
    EXPECT_THAT(player(), StartsWith("Welcome back, Home!"));
}

TEST_F(DataFolder, IsMadeWhenItIsNeeded) {
    EXPECT_EQ(hilo({"--data-dir", "new/folder/"}, "Ada\n").status, 0);
    EXPECT_EQ(home.read("new/folder/player.json"), profile_text("Ada"));
}

TEST_F(DataFolder, ATildeIsTheHomeFolderUnlessAFolderHereHasThatName) {
    environment["HOME"] = data.path();
    hilo({"--data-dir=~/games"}, "Ada\n");
    EXPECT_EQ(data.read("games/player.json"), profile_text("Ada"));
    environment["HILO_DATA_DIR"] = "~";
    hilo({}, "Bo\n");
    EXPECT_EQ(data.read("player.json"), profile_text("Bo"));
    environment.erase("HOME");
    EXPECT_THAT(hilo({}, "Cy\n").err, HasSubstr("no home folder"));
    EXPECT_THAT(home.files(), testing::IsEmpty());

    environment["HOME"] = data.path();
    home.write("~/games/player.json", profile_text("Di"));
    EXPECT_THAT(hilo({"--data-dir=~/games"}).out, StartsWith("Welcome back, Di!"));
}

TEST_F(DataFolder, AnotherProgramsFileInTheCurrentFolderIsPassedOver) {
    environment.erase("HILO_DATA_DIR");
    home.write(".local/share/hilo/player.json", profile_text("Ada"));
    home.write("player.json", R"({"name":"Hero","hp":10,"arena":{"wins":1}})");
    EXPECT_THAT(hilo({"play"}).out, StartsWith("Welcome back, Ada!"));
    EXPECT_THAT(hilo({"stats", "--data-dir", "."}).err, HasSubstr("is damaged"));

    home.write("player.json", R"({"name":"Hero","wins":10})");
    EXPECT_THAT(hilo({"stats"}).err, HasSubstr("is damaged"));
}

TEST_F(DataFolder, FoldersMadeUnderTheHomeFolderArePrivate) {
    environment.erase("HILO_DATA_DIR");
    hilo({"profiles", "create", "Ada"});
    for (const char* folder : {".local", ".local/share/hilo", ".local/share/hilo/profiles"}) {
        EXPECT_EQ(status(home / folder).permissions(), std::filesystem::perms::owner_all) << folder;
    }
}

TEST_F(DataFolder, TheListOfProfilesEndsWithItAndTheDaysTableNamesItIfItIsEmpty) {
    const std::string folder = shown(data / "not-mounted");
    environment["HILO_DATA_DIR"] = data / "not-mounted";
    EXPECT_THAT(hilo({"profiles"}).out, EndsWith("\nData folder: " + folder + '\n'));
    EXPECT_THAT(hilo({"today"}).out, EndsWith("\nThere is no profile yet in " + folder + '\n'));
    for (const char* command : {"profiles", "today"}) {
        EXPECT_EQ(hilo({command, "--json"}).out, "[]\n");
    }

    data.write("not-mounted/player.json", profile_text("Ada"));
    EXPECT_THAT(hilo({"profiles"}).out, EndsWith("0\n\nData folder: " + folder + '\n'));
    EXPECT_THAT(hilo({"today"}).out, Not(HasSubstr(folder)));
}

TEST_F(DataFolder, ItsNameStaysText) {
    environment["HILO_DATA_DIR"] = data / "\x1b[2J";
    EXPECT_THAT(hilo({"today"}).out, EndsWith("?[2J\n"));
    EXPECT_THAT(hilo({"profiles"}).out, EndsWith("?[2J\n"));
    hilo({"profiles", "create", "Ada"});
    EXPECT_THAT(hilo({"profiles", "rename", "Ada", "Al"}).out, HasSubstr("?[2J"));
}

TEST_F(InABackup, EveryProfileIsDeletedFromTheBackupAndThenNobodyIsFound) {
    EXPECT_THAT(delete_in(data.path(), "Mum").out, EndsWith(" restore Mum\n"));
    EXPECT_THAT(delete_in(data.path(), "Sam").out, EndsWith(" restore Sam\n"));
    expect_only_deleted_profiles();

    const Finished third = delete_in(data.path(), "Sam");
    EXPECT_EQ(third.status, 1);
    EXPECT_THAT(third.err,
                HasSubstr("no profile \"Sam\" in the data folder " + shown(data.path())));
}

TEST_F(InABackup, TheOthersStayInViewWhenTheDefaultProfileGoes) {
    remove(data / ".hilo.lock");  // which cp -r hilo/* leaves out
    delete_in(data.path(), "Mum");
    EXPECT_THAT(hilo_in(data.path(), {"profiles"}).out, HasSubstr("1  Sam"));
    EXPECT_THAT(hilo_in(data.path(), {"today"}).out, HasSubstr("1  Sam"));
}

TEST_F(InABackup, EveryCommandInItsProfilesFolderActsOnIt) {
    const auto profiles = data / "profiles";
    EXPECT_EQ(hilo_in(profiles, {"profiles", "rename", "sam.json", "Al"}).out,
              "Sam is now Al.\nThe file is still " + shown(profiles / "sam.json\n"));
    EXPECT_EQ(data.read("profiles/sam.json"), profile_text("Al"));
    hilo_in(profiles, rising_numbers, "h\n");
    EXPECT_EQ(data.read("player.json"), profile_text("Mum", 2, 0, 2));

    EXPECT_THAT(delete_in(profiles, "player.json").out, StartsWith("Deleted Mum "));
    EXPECT_THAT(delete_in(profiles, "sam.json").out, EndsWith(" restore Al\n"));
    expect_only_deleted_profiles();
    EXPECT_EQ(folder_used_in(profiles), shown(data.path()));
}

TEST_F(InABackup, ItsProfilesFolderMayBeALinkThatAShellHasFollowed) {
    rename(data / "profiles", home / "pupils");
    create_symlink(home / "pupils", data / "profiles");
    environment["PWD"] = data / "profiles";
    EXPECT_EQ(folder_used_in(data / "profiles"), shown(data.path()));
    EXPECT_EQ(folder_used_in(home.path()), shown(usual / "hilo")) << "where PWD is out of date";
}

TEST_F(InABackup, ADefaultProfileThatLostItsKeysLeavesItInView) {
    data.write("player.json", "{}");
    EXPECT_EQ(folder_used_in(data.path()), shown(data.path()));
}

TEST_F(InABackup, AGameSaysOnceWhereTheProfileIs) {
    delete_in(data.path(), "Mum");
    for (const auto& [nickname, line] :
         {std::pair("Sam\n", "Your profile is " + shown(data / "profiles/sam.json")),
          std::pair("Al\n", "Your profile is saved in " + shown(data / "player.json"))}) {
        const std::string out = hilo_in(data / "profiles", {"play"}, nickname).out;
        EXPECT_THAT(out, HasSubstr(line));
        EXPECT_EQ(occurrences(out, "Your profile is"), 1);
    }
}

TEST_F(InABackup, DeletingALoneProfileSaysWhichFolderIsUsedFromHereOn) {
    remove_all(data / "profiles");
    EXPECT_THAT(delete_in(data.path(), "Mum").out,
                EndsWith("\nFrom here on, hilo uses the data folder " + shown(usual / "hilo\n")));
    EXPECT_EQ(folder_used_in(data.path()), shown(usual / "hilo"));

    data.write("profiles/player.json", profile_text("Al"));
    EXPECT_THAT(delete_in(data / "profiles", "Al").out, EndsWith(" restore Al\n"));
    EXPECT_EQ(folder_used_in(data / "profiles"), shown(data.path()));
}

TEST_F(InABackup, ADeleteSucceedsThoughNoDataFolderIsLeft) {
    remove_all(data / "profiles");
    environment.erase("XDG_DATA_HOME");
    environment.erase("HOME");
    const Finished end = delete_in(data.path(), "Mum");
    EXPECT_EQ(end.status, 0);
    EXPECT_THAT(end.out, EndsWith(" restore Mum --data-dir " + shown(data.path()) + '\n'));
    EXPECT_THAT(end.err, HasSubstr("Name a data folder with --data-dir."));
}

TEST_F(InABackup, AFolderThatIsNamedAlwaysWins) {
    for (const auto& folder : {data.path(), data / "profiles"}) {
        EXPECT_EQ(folder_used_in(folder, {"--data-dir", home.path()}), shown(home.path()));
    }
    environment["HILO_DATA_DIR"] = home.path();
    EXPECT_EQ(folder_used_in(data.path()), shown(home.path()));
    EXPECT_EQ(folder_used_in(data / "profiles"), shown(home.path()));

    environment["HILO_DATA_DIR"] = data.path();
    remove_all(data / "profiles");
    EXPECT_THAT(delete_in(data.path(), "Mum").out, EndsWith(" restore Mum\n"));
}

TEST_F(InABackup, NeitherAStaleLockNorAnotherProgramsProfilesMakeADataFolder) {
    home.write("stale/.hilo.lock", "");
    home.write("file/.hilo.lock", "");
    home.write("file/profiles", "");
    home.write("other/profiles/sam.json", R"({"nickname":"Sam"})");
    home.write("other/profiles/sam.txt", profile_text("Sam"));
    home.write("other/profiles/folder.json/sam.json", profile_text("Sam"));
    ASSERT_EQ(mkfifo((home / "other/profiles/pipe.json").c_str(), 0600), 0);
    create_symlink("/dev/zero", home / "other/profiles/endless.json");
    create_symlink("loop.json", home / "other/profiles/loop.json");
    create_directory(home / "loop");
    create_symlink("profiles", home / "loop/profiles");
    home.write("game/player.json", R"({"name":"Hero"})");
    home.write("game/profiles/hero.json", R"({"name":"Hero"})");
    data.write("notes/today.txt", "");
    for (const auto& folder : {home / "stale", home / "file", home / "other", home / "loop",
                               home / "other/profiles", home / "game/profiles", data / "notes"}) {
        EXPECT_EQ(folder_used_in(folder), shown(usual / "hilo")) << folder;
    }
}

TEST_F(InABackup, AnotherProgramsProfilesThatAreClosedStopNothing) {
    if (!obey_permissions()) GTEST_SKIP() << "this needs setpriv";
    create_directories(home / "game/profiles");
    permissions(home / "game/profiles", std::filesystem::perms::none);
    EXPECT_EQ(folder_used_in(home / "game"), shown(usual / "hilo"));
    remove(home / "game/profiles");
}

TEST_F(InABackup, NoMoreThanAMebibyteIsReadToFindAProfile) {
    const std::string padding(600'000, ' ');
    home.write("class/profiles/a.json", "{}" + padding);
    home.write("class/profiles/b.json", profile_text("Bo") + padding);
    EXPECT_EQ(folder_used_in(home / "class"), shown(usual / "hilo"));
    home.write("class/profiles/c.json", profile_text("Cy"));
    EXPECT_EQ(folder_used_in(home / "class"), shown(home / "class"));
}

TEST_F(InABackup, ACopyOfProfilesInTheHomeFolderTakesNoRounds) {
    copy(usual / "hilo/profiles", home / "profiles", std::filesystem::copy_options::recursive);
    const Files copied = home.files();
    create_symlink(home.path(), data / "link");
    for (const auto& name : {home.path(), home / "", data / "link"}) {
        environment["HOME"] = name;
        for (const auto& folder : {home.path(), home / "profiles"}) {
            EXPECT_EQ(hilo_in(folder, {"play", "--profile=Sam"}, "h\n").err, "");
        }
    }
    EXPECT_EQ(home.files(), copied);
    EXPECT_EQ(occurrences(usual.read("hilo/profiles/sam.history/higher-lower.jsonl"), "\n"), 6);
    live_files = usual.files();
}

TEST_F(InABackup, TheHomeFolderIsStillOneWithADefaultProfileOrOnceItHasItsLock) {
    home.write("profiles/sam.json", profile_text("Sam"));
    home.write("player.json", profile_text("Mum"));
    EXPECT_EQ(folder_used_in(home.path()), shown(home.path()));
    remove(home / "player.json");
    EXPECT_EQ(folder_used_in(home.path()), shown(usual / "hilo"));

    hilo({"play", "--profile=Sam", "--data-dir=~"}, "h\n");
    for (const auto& folder : {home.path(), home / "profiles"}) {
        EXPECT_EQ(folder_used_in(folder), shown(home.path()));
    }
}

TEST_F(InABackup, ADeleteThatLeavesALockInTheHomeFolderSaysThatItIsUsedFromHereOn) {
    home.write("profiles/sam.json", profile_text("Sam"));
    EXPECT_THAT(hilo({"profiles", "delete", "Sam", "--yes", "--data-dir=~"}).out,
                EndsWith("\nFrom here on, hilo uses the data folder " + shown(home.path()) + '\n'));
}

TEST_F(InABackup, AClassThatWasCopiedWithoutHiddenFilesIsActedOn) {
    for (const char* name : {".hilo.lock", "player.json", "player.history"}) {
        remove_all(data / name);
    }
    EXPECT_EQ(folder_used_in(data.path()), shown(data.path()));
    EXPECT_EQ(folder_used_in(data / "profiles"), shown(data.path()));
    EXPECT_THAT(delete_in(data.path(), "Sam").out, HasSubstr(shown(data / "profiles/sam.json")));
    EXPECT_EQ(delete_in(data.path(), "Sam").status, 1);
}

TEST_F(InABackup, ItsProfilesFolderMeansItByAnyName) {
    create_symlink(data / "profiles", home / "link");
    data.write("profiles/player.json", profile_text("Player"));
    for (const auto& name : {data / "profiles", data / "profiles/", data / "profiles/.",
                             data / "profiles/sam.history/..", home / "link"}) {
        EXPECT_EQ(folder_used_in(home.path(), {"--data-dir", name}), shown(data.path())) << name;
    }
    EXPECT_EQ(folder_used_in(data.path(), {"--data-dir=profiles"}), shown(data.path()));
    EXPECT_EQ(folder_used_in(data / "profiles", {"--data-dir=."}), shown(data.path()));
    environment["HILO_DATA_DIR"] = home / "link";
    EXPECT_EQ(folder_used_in(home / "link"), shown(data.path()));
}

TEST_F(InABackup, ItsProfilesFolderMeansItThoughItIsALinkOrYetToBeMade) {
    rename(data / "profiles", home / "pupils");
    const Words naming_it{"--data-dir", data / "profiles/"};
    EXPECT_EQ(folder_used_in(home.path(), naming_it), shown(data.path()));
    create_symlink(home / "pupils", data / "profiles");
    EXPECT_EQ(folder_used_in(home.path(), naming_it), shown(data.path()));
}

TEST_F(InABackup, APathThatGoesUpFromALinkMeansWhatTheSystemSays) {
    create_symlink(usual / "hilo/player.history", data / "link");
    environment["PWD"] = data / "link";
    EXPECT_EQ(folder_used_in(data / "link", {"--data-dir=../profiles"}), shown(usual / "hilo"));
}

TEST_F(InABackup, ADataFolderThatIsCalledProfilesOpensWithAllItsPlayers) {
    const auto folder = home / "profiles";
    const auto expect_players = [&](const std::string& players) {
        EXPECT_THAT(hilo_in(folder, {"profiles"}).out, ContainsRegex(players));
        EXPECT_THAT(hilo({"profiles", "--data-dir=profiles"}).out, ContainsRegex(players));
    };
    copy(data.path(), folder, std::filesystem::copy_options::recursive);
    expect_players("1  Mum .*2  Sam ");
    remove(folder / ".hilo.lock");
    expect_players("1  Mum .*2  Sam ");

    home.write("player.json", profile_text("Dad", 9, 0, 9));
    home.write("profiles/.hilo.lock", "");
    expect_players("1  Mum .*2  Sam ");
    remove_all(folder / "profiles");
    expect_players("1  Mum ");
}

TEST_F(InABackup, ProfilesThatWereRestoredOneFolderTooDeepMakeNoSecondDataFolder) {
    data.write("profiles/profiles/sam.json", profile_text("Sam"));
    EXPECT_EQ(folder_used_in(data / "profiles"), shown(data.path()));
}

TEST_F(InABackup, APlayerCalledPlayerMakesNoSecondDataFolder) {
    hilo_in(data.path(), {"profiles", "create", "Player"});
    expect_no_round_lost_by_player_in(data / "profiles");
    EXPECT_FALSE(exists(data / "profiles/.hilo.lock"));
}

TEST_F(InABackup, NoRoundIsLostThoughItsProfilesFolderHasALockOfItsOwn) {
    data.write("profiles/player.json", profile_text("Player"));
    data.write("profiles/.hilo.lock", "");
    EXPECT_EQ(folder_used_in(data / "profiles"), shown(data / "profiles"));
    expect_no_round_lost_by_player_in(data / "profiles");
}

TEST_F(InABackup, NoRoundIsLostThoughItsProfilesFolderIsALinkToAnothers) {
    create_directory(home / "synced");
    rename(data / "profiles", home / "synced/profiles");
    create_symlink(home / "synced/profiles", data / "profiles");
    home.write("synced/profiles/player.json", profile_text("Player"));
    EXPECT_EQ(folder_used_in(home / "synced"), shown(home / "synced"));
    expect_no_round_lost_by_player_in(home / "synced");
}

TEST_F(InABackup, AClosedProfilesFolderStopsNoSaveOfTheDefaultProfile) {
    if (!obey_permissions()) GTEST_SKIP() << "this needs setpriv";
    permissions(data / "profiles", std::filesystem::perms::none);
    EXPECT_EQ(hilo_in(data.path(), rising_numbers, "h\n").status, 0);
    permissions(data / "profiles", std::filesystem::perms::owner_all);
    EXPECT_EQ(data.read("player.json"), profile_text("Mum", 2, 0, 2));
}

TEST_F(InABackup, AProfilesFolderThatLeadsBackToTheTopIsNotLockedTwice) {
    remove_all(data / "profiles");
    create_symlink(".", data / "profiles");
    EXPECT_EQ(hilo_in(data.path(), rising_numbers, "h\n").err, "");
}

TEST_F(InABackup, NamedAsScriptsRunNamesItAGameOpensWithNoMoreLines) {
    for (const auto& folder : {data.path(), data / "profiles"}) {
        environment["HILO_DATA_DIR"] = folder;
        EXPECT_THAT(hilo_in(folder, {"play"}).out, StartsWith("Welcome back, Mum!\n"));
        EXPECT_THAT(hilo_in(folder, {"play"}).out, Not(HasSubstr("Your profile")));
    }
}

TEST_F(InABackup, AnotherProgramsProfilesFolderThatIsNamedMeansItself) {
    home.write("game/player.json", R"({"name":"Hero"})");
    home.write("game/profiles/hero.json", R"({"name":"Hero"})");
    environment["HILO_DATA_DIR"] = home / "game/profiles";
    EXPECT_EQ(folder_used_in(home / "game/profiles"), shown(home / "game/profiles"));
}

TEST_F(InABackup, ProfilesThatAreAwayStillMarkIt) {
    delete_in(data.path(), "Mum");
    remove_all(data / "profiles");
    create_symlink(home / "drive", data / "profiles");
    EXPECT_THAT(delete_in(data.path(), "Sam").err, HasSubstr("a link that leads nowhere"));
}

TEST_F(InABackup, UnderAClosedParentItIsAnErrorAndNoOtherFolderTakesItsPlace) {
    if (!obey_permissions()) GTEST_SKIP() << "this needs setpriv";
    const auto backup = home / "backup";
    copy(data.path(), backup, std::filesystem::copy_options::recursive);
    for (const auto& folder : {backup, backup / "profiles"}) {
        const Finished end =
            hilo_after(R"(chmod 0 "$HOME")", folder, {"profiles", "delete", "Sam", "--yes"});
        permissions(home.path(), std::filesystem::perms::owner_all);
        EXPECT_THAT(end.err, StartsWith("hilo: Cannot find " + shown(folder)));
    }
}

TEST_F(InABackup, AProfileOfAnotherDataFolderIsToldWhichIsInUse) {
    EXPECT_THAT(
        delete_in(data.path(), shown(usual / "hilo/profiles/sam.json")).err,
        HasSubstr("in the data folder " + shown(data.path()) + ". Known profiles: Mum, Sam."));
}

}  // namespace
}  // namespace hilo::test
