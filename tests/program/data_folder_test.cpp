// Which data folder a command acts on.
#include "program.hpp"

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

}  // namespace
}  // namespace hilo::test
