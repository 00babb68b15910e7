// A delete and a rename act on the data folder in use, wherever they are typed.
#include "backup.hpp"

namespace hilo::test {
namespace {

namespace fs = std::filesystem;

class Surroundings : public InABackup {
protected:
    /// Deletes and restores the usual folder's Sam, and renames him there and back.
    void expect_usual_folder_in_use(const fs::path& folder, const Words& options = {}) {
        SCOPED_TRACE(folder);
        const auto profiles = [&](Words command) {
            command.insert(command.begin(), "profiles");
            command.insert(command.end(), options.begin(), options.end());
            return hilo_in(folder, command);
        };
        const Files backup_files = data.files();
        EXPECT_THAT(profiles({"delete", "Sam", "--yes"}).out,
                    ContainsRegex("\nIt is kept as [^\n]*/profiles/sam.json.deleted\n"
                                  "To bring it back: hilo profiles restore Sam"));
        EXPECT_FALSE(exists(usual / "hilo/profiles/sam.json"));
        EXPECT_EQ(profiles({"restore", "Sam"}).err, "");
        EXPECT_EQ(usual.files(), live_files);

        EXPECT_EQ(profiles({"rename", "Sam", "Al"}).err, "");
        EXPECT_EQ(usual.read("hilo/profiles/sam.json"), profile_text("Al"));
        profiles({"rename", "Al", "Sam"});
        EXPECT_EQ(data.files(), backup_files);
    }
};

TEST_F(Surroundings, ADeleteThatWasMeantForABackupCanBeUndone) {
    copy(usual / "hilo/profiles", usual / "hilo/profiles.bak", fs::copy_options::recursive);
    create_directory(home / "backups");
    copy(usual / "hilo", home / "backups/monday", fs::copy_options::recursive);
    home.write("before-he-played/sam.json", profile_text("Sam"));
    create_directory(data / "exports");
    live_files = usual.files();
    for (const auto& folder : {usual / "hilo/profiles.bak", home / "backups",
                               home / "before-he-played", data / "exports"}) {
        expect_usual_folder_in_use(folder);
    }
}

TEST_F(Surroundings, SoCanOneInABackupThatHasOnlyALinkToTheProfiles) {
    rename(usual / "hilo/profiles", home / "synced");
    remove_all(data / "profiles");
    for (const auto& folder : {usual / "hilo", data.path()}) {
        create_symlink(home / "synced", folder / "profiles");
    }
    live_files = usual.files();
    const Files synced = home.files();
    expect_usual_folder_in_use(data.path());
    EXPECT_EQ(home.files(), synced);
}

TEST_F(Surroundings, ALockOrAnotherProgramsFileFurtherUpStopsNothing) {
    create_directory(home / "Documents");
    hilo({"play", "--data-dir=."}, "Ada\n");
    EXPECT_EQ(delete_in(home.path(), "Ada").status, 0);
    expect_usual_folder_in_use(home / "Documents");

    home.write("player.json", R"({"name":"Hero","wins":10})");
    expect_usual_folder_in_use(home / "Documents");
}

TEST_F(Surroundings, AFolderThatIsNamedIsUsedFromInsideAnother) {
    expect_usual_folder_in_use(data.path(), {"--data-dir", usual / "hilo"});
    environment["HILO_DATA_DIR"] = usual / "hilo";
    expect_usual_folder_in_use(data / "profiles");

    hilo_in(data / "player.history", {"profiles", "delete", "Sam", "--yes", "--data-dir=.."});
    EXPECT_TRUE(exists(data / "profiles/sam.json.deleted"));
}

TEST_F(Surroundings, TheCurrentFolderMayBeTheHistoryThatIsSetAside) {
    environment["HILO_DATA_DIR"] = data.path();
    EXPECT_THAT(delete_in(data / "profiles/sam.history", "Sam").out, EndsWith(" restore Sam\n"));
    EXPECT_EQ(hilo_in(data / "profiles/sam.history.deleted", {"profiles", "restore", "Sam"}).err,
              "");
    EXPECT_TRUE(exists(data / "profiles/sam.history/bank.jsonl"));
}

}  // namespace
}  // namespace hilo::test
