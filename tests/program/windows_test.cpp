// What only the Windows program has to get right. tests/windows/run runs these.
#include "program.hpp"

namespace hilo::test {
namespace {

class Windows : public Program {
protected:
    void SetUp() override {
        if (!under_wine) GTEST_SKIP() << "this needs tests/windows/run";
    }
};

TEST_F(Windows, ArgumentsAndPathsAreUnicode) {
    environment["HILO_DATA_DIR"] = "Données 李 🎲";
    EXPECT_EQ(hilo({"profiles", "create", "Zoë 李"}).status, 0);
    environment.erase("HILO_DATA_DIR");

    const Finished end = hilo({"play", "--save", "--numbers", "1,2", "--profile", "ZOË 李",
                               "--data-dir", "Données 李 🎲"},
                              "h\r\n");
    EXPECT_THAT(end.out, StartsWith("Welcome back, Zoë 李!"));
    EXPECT_EQ(home.read("Données 李 🎲/profiles/zoë-李.json"), profile_text("Zoë 李", 1, 0, 1));
}

TEST_F(Windows, ANicknameMayBeTheNameOfADevice) {
    EXPECT_EQ(hilo({"profiles", "create", "CON"}).status, 0);
    hilo({"play", "--save", "--numbers", "1,2", "--profile", "CON"}, "h\n");

    const auto files = data.files();
    EXPECT_THAT(files, testing::Contains(
                           testing::Pair(Not("profiles/con.json"), profile_text("CON", 1, 0, 1))));
}

TEST_F(Windows, TheDefaultFolderIsInLocalAppData) {
    environment.erase("HILO_DATA_DIR");
    // Wine sets the variable itself, to this folder of its drive C.
    EXPECT_THAT(hilo({"play"}, "Ada\n").out,
                ContainsRegex(R"(saved in C:\\users\\[^\\]+\\AppData\\Local\\hilo\\player\.json)"));
    EXPECT_THAT(hilo({"play"}).out, StartsWith("Welcome back, Ada!"));
}

TEST_F(Windows, OneFolderIsToldFromAnother) {
    const Words delete_bob{"profiles", "delete", "bob.json", "--yes"};
    hilo({"profiles", "create", "Bob"});
    home.write("bob.json", profile_text("Bob"));
    EXPECT_THAT(hilo(delete_bob).err, HasSubstr("bob.json, not the profile"));
    home.write("profiles/bob.json", profile_text("Bob"));
    EXPECT_THAT(hilo_in(home / "profiles", delete_bob).err, HasSubstr("bob.json, not the profile"));

    environment.erase("HILO_DATA_DIR");
    EXPECT_THAT(hilo_in(data / "profiles", delete_bob).out, StartsWith("Deleted Bob "));
    EXPECT_FALSE(exists(data / "profiles/bob.json"));
}

TEST_F(Windows, AFolderUnderTwoDriveLettersIsOne) {
    const auto drive = std::filesystem::path(std::getenv("WINEPREFIX")) / "dosdevices/s:";
    create_symlink(data.path(), drive);
    create_directory(data / "exports");
    environment["HILO_DATA_DIR"] = R"(S:\)";
    for (const auto& folder : {data.path(), data / "profiles", data / "exports"}) {
        data.write("profiles/bob.json", profile_text("Bob"));
        environment["START_IN"] = shown(folder);
        EXPECT_EQ(hilo({"profiles", "delete", "bob.json", "--yes"}).err, "");
        EXPECT_FALSE(exists(data / "profiles/bob.json")) << folder;
    }
    remove(drive);
}

TEST_F(Windows, ADeleteIsUndoneAsItsMessageSays) {
    environment["HILO_DATA_DIR"] = data / "Year 5 李";
    hilo(rising_numbers, "Zoë\nh\n");
    const Files before = data.files();
    environment["HILO_DATA_DIR"] = home.path();
    const std::string folder = shown(data / "Year 5 李");
    EXPECT_THAT(hilo({"profiles", "delete", "Zoë", "--yes", "--data-dir", folder}).out,
                HasSubstr("profiles restore Zoë --data-dir \"" + folder + '"'));
    EXPECT_TRUE(exists(data / "Year 5 李/player.history.deleted/higher-lower.jsonl"));
    EXPECT_EQ(hilo({"profiles", "restore", "Zoë", "--data-dir", folder}).status, 0);
    EXPECT_EQ(data.files(), before);
}

TEST_F(Windows, ANetworkPathStaysOne) {
    const auto share =
        std::filesystem::path(std::getenv("WINEPREFIX")) / "dosdevices/unc/server/share";
    create_directories(share);
    const Finished end =
        hilo({"play", "--save", "--numbers", "1,2", "--data-dir", R"(\\server\share\new\x)"},
             "Ada\nh\n");

    EXPECT_THAT(end.out, HasSubstr(R"(saved in \\server\share\new\x\player.json)"));
    EXPECT_EQ(read_file(share / "new/x/player.json"), profile_text("Ada", 1, 0, 1));
}

TEST_F(Windows, AProfilesFolderThatIsYetToBeMadeMeansItsDataFolderOnAShareToo) {
    const auto share =
        std::filesystem::path(std::getenv("WINEPREFIX")) / "dosdevices/unc/server/school";
    create_directories(share.parent_path());
    create_symlink(data.path(), share);
    data.write("class/player.json", profile_text("Ada"));
    for (const std::string& folder :
         Words{R"(\\server\school\class\profiles)", R"(\\server\school\class\x\..\profiles\)",
               "//server/school/class/profiles", shown(data / "class/profiles")}) {
        EXPECT_THAT(hilo({"play", "--data-dir", folder}).out, StartsWith("Welcome back, Ada!"))
            << folder;
    }
    remove(share);
}

// Wine turns an ACL into a mode, in which the group shares the owner's rights.
TEST_F(Windows, AProfileKeepsItsAclAndItsHistoryGetsTheSame) {
    using enum std::filesystem::perms;
    for (const auto for_everyone : {none, others_read}) {
        remove_all(data / "player.history");
        given_ada();
        permissions(data / "player.json", owner_read | owner_write | for_everyone);
        EXPECT_EQ(hilo(rising_numbers, "h\n").status, 0);
        for (const char* file : {"player.json", calls_file}) {
            EXPECT_EQ(status(data / file).permissions() & (others_read | others_write),
                      for_everyone)
                << file;
        }
    }
}

TEST_F(Windows, AReadOnlyProfilesHistoryCanStillBeWritten) {
    using enum std::filesystem::perms;
    given_ada();
    permissions(data / "player.json", owner_read);
    EXPECT_EQ(hilo(always_five, "5\n5\n").status, 0);
    EXPECT_EQ(status(data / guesses_file).permissions() & (owner_write | others_all), owner_write);
}

TEST_F(Windows, AFileErrorIsInTheSystemsLanguage) {
    environment["LC_MESSAGES"] = "ru_RU.UTF-8";
    home.write("file", "");
    EXPECT_THAT(hilo({"profiles", "create", "Ada", "--data-dir", "file/folder"}).err,
                ContainsRegex("Cannot create [^ ]*: (Путь|Файл)[^?]*\\. Check"));
}

// Wine gives a program that is started from a terminal a console of its own, as a double click
// does.
TEST_F(Windows, AWindowOfItsOwnStaysOpenUntilEnter) {
    Process game(launch({"--no-such-option"}, 80));
    game.read_until("window.");
    game.exchange_until(
        [&] { return (game.terminal_modes().c_lflag & ICANON) == 0; });  // Wine reads
    game.send("\r");
    EXPECT_EQ(game.wait().status, 2);
    EXPECT_THAT(hilo({"--version"}).out, Not(HasSubstr("Press Enter")));
}

}  // namespace
}  // namespace hilo::test
