// A delete or a rename never reaches out of the data folder that the user is inside.
#include <random>

#include "backup.hpp"

namespace hilo::test {
namespace {

namespace fs = std::filesystem;

const Words delete_sam{"profiles", "delete", "Sam", "--yes"};
const Words rename_sam{"profiles", "rename", "Sam", "Al"};

class ReachingOut : public InABackup {
protected:
    void SetUp() override {
        InABackup::SetUp();
        create_directories(data / "exports/2026");
    }

    /// `first` is a shell's command, run in the folder before each try.
    void expect_refusal(const fs::path& folder, const std::string& doubt,
                        const std::string& first = "true") {
        for (const Words& command : {delete_sam, {"profiles", "delete", "Sam"}, rename_sam}) {
            SCOPED_TRACE(command[1] + " in " + folder.string());
            const auto backup_files = data.files();
            const Finished end = hilo_after(first, folder, command);
            permissions(data.path(), fs::perms::owner_all);
            permissions(data / "exports", fs::perms::owner_all);

            EXPECT_EQ(end.status, 1);
            EXPECT_EQ(end.out, "");
            EXPECT_THAT(end.err, HasSubstr(doubt + ", and the data folder in use is " +
                                           shown(usual / "hilo") + ". "));
            EXPECT_THAT(end.err, ContainsRegex("--data-dir.*absolute path"));
            EXPECT_EQ(data.files(), backup_files);
        }
    }

    [[nodiscard]] std::string inside_the_backup() const {
        return "You are inside the data folder " + shown(data.path());
    }
};

TEST_F(ReachingOut, IsRefusedFromAnyDepthOfABackup) {
    for (const char* folder : {"exports", "exports/2026", "profiles/sam.history"}) {
        expect_refusal(data / folder, inside_the_backup());
    }
    EXPECT_EQ(folder_used_in(data / "exports"), shown(usual / "hilo")) << "by other commands";
}

TEST_F(ReachingOut, IsRefusedThoughTheEnvironmentNamesTheFolder) {
    environment["HILO_DATA_DIR"] = usual / "hilo";
    for (const auto& folder : {data.path(), data / "profiles", data / "exports"}) {
        expect_refusal(folder, inside_the_backup());
    }
}

TEST_F(ReachingOut, IsRefusedInAFolderThatWasRemovedAndRestored) {
    const std::string restore =
        R"(cp -a "$PWD" ../../kept && rm -r "$PWD" && mv ../../kept "$PWD")";
    const auto backup = home / "backups/monday";
    create_directories(backup);
    copy(data.path(), backup, fs::copy_options::recursive);
    expect_refusal(backup, "The current folder has been removed", restore);

    EXPECT_EQ(hilo_after(restore, backup, {"stats"}).status, 0);
    EXPECT_EQ(
        hilo_after(restore, backup, {"profiles", "delete", "Sam", "--yes", "--data-dir", backup})
            .status,
        0);
    EXPECT_FALSE(exists(backup / "profiles/sam.json"));
}

TEST_F(ReachingOut, IsRefusedThroughALinkIntoOrOutOfTheBackup) {
    create_symlink(data / "exports/2026", usual / "hilo/into");
    create_symlink(home.path(), data / "out");
    for (const auto& folder : {usual / "hilo/into", data / "out"}) {
        environment["PWD"] = folder;
        expect_refusal(folder, inside_the_backup());
    }
}

TEST_F(ReachingOut, IsRefusedThoughAFolderOnTheWayIsClosed) {
    if (!obey_permissions()) GTEST_SKIP() << "this needs setpriv";
    expect_refusal(data / "exports", inside_the_backup(), "chmod 0 .");
    expect_refusal(data / "exports/2026", inside_the_backup(), "chmod 0 ..");

    data.write("exports/2026/player.json", profile_text("Sam"));
    environment["HILO_DATA_DIR"] = usual / "hilo";
    expect_refusal(data / "exports/2026", inside_the_backup() + "/exports/2026", "chmod 0 ..");
}

TEST_F(ReachingOut, IsRefusedOnceALoneProfileHasBeenDeletedFromTheBackup) {
    remove_all(data / "profiles");
    EXPECT_EQ(delete_in(data.path(), "Mum").status, 0);
    expect_refusal(data.path(), "You are inside the emptied data folder " + shown(data.path()));
}

TEST_F(ReachingOut, IsRefusedInABackupThatHasOnlyALinkToTheProfiles) {
    rename(usual / "hilo/profiles", usual / "synced");
    remove_all(data / "profiles");
    for (const auto& folder : {usual / "hilo", data.path()}) {
        create_symlink(usual / "synced", folder / "profiles");
    }
    live_files = usual.files();
    for (const Words& command : {delete_sam, rename_sam}) {
        EXPECT_THAT(hilo_in(data.path(), command).err,
                    HasSubstr("linked with those of your usual data folder"));
    }
    EXPECT_EQ(usual.files(), live_files);

    EXPECT_EQ(hilo_in(usual / "hilo", rename_sam).status, 0);
    environment["HILO_DATA_DIR"] = data.path();
    EXPECT_EQ(delete_in(home.path(), "Al").status, 0) << "from outside, there is no doubt";
    live_files = usual.files();
}

TEST_F(ReachingOut, IsRefusedBesideThePlayersHistoryInACopyThatIsNoDataFolder) {
    const std::string doubt = "There is a history of the same name in ";
    copy(data / "profiles", home / "pupils", fs::copy_options::recursive);
    for (const auto& folder : {home / "pupils", home / "pupils/sam.history"}) {
        expect_refusal(folder, doubt + shown(home / "pupils/sam.history"));
    }

    remove(data / ".hilo.lock");
    remove(data / "player.json");
    data.write("profiles/sam.json", "{oops");
    expect_refusal(data / "exports", doubt + shown(data / "profiles/sam.history"));
}

TEST_F(ReachingOut, IsNoIssueBesideAnotherPlayersHistoryOrTheRealOne) {
    copy(data / "profiles", home / "pupils", fs::copy_options::recursive);
    EXPECT_EQ(delete_in(home / "pupils", "Mum").status, 0);

    rename(usual / "hilo/profiles", home / "synced");
    create_symlink(home / "synced", usual / "hilo/profiles");
    EXPECT_EQ(delete_in(home / "synced", "Sam").status, 0);
    EXPECT_FALSE(exists(home / "synced/sam.json"));
    live_files = usual.files();
}

TEST_F(ReachingOut, IsRefusedForANicknameThatLooksLikeAnAbsolutePath) {
    hilo({"profiles", "create", "/o/"});
    live_files = usual.files();
    EXPECT_THAT(delete_in(data / "exports", "/o/").err, HasSubstr(inside_the_backup()));
}

TEST_F(ReachingOut, IsAllowedByTheOptionOrAnAbsolutePath) {
    const auto backup_files = data.files();
    const auto sam = usual / "hilo/profiles/sam.json";
    for (const Words& whom : {Words{"--data-dir", usual / "hilo", "Sam"}, {sam}}) {
        usual.write("hilo/profiles/sam.json", profile_text("Sam"));
        Words command{"profiles", "rename"};
        command.insert(command.end(), whom.begin(), whom.end());
        command.emplace_back("SAM");
        EXPECT_EQ(hilo_in(data / "exports", command).status, 0);
        EXPECT_EQ(read_file(sam), profile_text("SAM"));

        command[1] = "delete";
        command.back() = "--yes";
        EXPECT_EQ(hilo_in(data / "exports", command).status, 0);
        EXPECT_FALSE(exists(sam));
    }
    EXPECT_EQ(data.files(), backup_files);
    live_files = usual.files();

    hilo_in(data / "exports", {"profiles", "delete", "Sam", "--yes", "--data-dir=.."});
    EXPECT_FALSE(exists(data / "profiles/sam.json"));
}

TEST_F(ReachingOut, IsNoIssueOutsideEveryDataFolderOrDeepInTheOneInUse) {
    create_directories(usual / "hilo/exports/2026");
    create_symlink(usual / "hilo/exports", home / "link");
    usual.write("player.json", profile_text("Further up"));
    for (const auto& folder : {home.path(), usual / "hilo/exports/2026", home / "link"}) {
        usual.write("hilo/profiles/sam.json", profile_text("Sam"));
        environment["PWD"] = folder;
        EXPECT_THAT(hilo_in(folder, delete_sam).out, StartsWith("Deleted Sam ")) << folder;
    }
    live_files = usual.files();
}

TEST_F(ReachingOut, IsNoIssueInALinkedProfilesFolderOfTheOneInUse) {
    rename(data / "profiles", home / "profiles");
    create_symlink(home / "profiles", data / "profiles");
    environment["HILO_DATA_DIR"] = data.path();
    environment["PWD"] = data / "profiles/sam.history";
    EXPECT_EQ(hilo_in(data / "profiles/sam.history", rename_sam).err, "");
    EXPECT_EQ(home.read("profiles/sam.json"), profile_text("Al"));
}

/// Makes data folders, copies and commands at random.
class AnyCopy : public Program {
protected:
    template <typename Choices>
    auto one_of(const Choices& choices) {
        return choices.at(engine_() % choices.size());
    }

    bool by_chance() { return engine_() % 2 == 0; }

    void make_original() {
        remove_all(data.path());
        const Words files = one_of(std::vector<Words>{{"player"},
                                                      {"player", "profiles/sam"},
                                                      {"player", "profiles/player"},
                                                      {"profiles/sam"},
                                                      {"profiles/sam", "profiles/player"}});
        const std::map<std::string, std::string> nicknames{
            {"player", "Mum"}, {"profiles/sam", "Sam"}, {"profiles/player", "Player"}};
        for (const std::string& file : files) {
            data.write("hilo/" + file + ".json", profile_text(nicknames.at(file)));
            data.write("hilo/" + file + ".history/guess.jsonl", guess_line);
        }
        data.write("hilo/.hilo.lock", "");
        data.write("hilo/exports/2026/rounds.csv", "");
    }

    /// Whole, or without hidden files.
    fs::path make_copy() {
        remove_all(home / "copies");
        fs::path backup = home / "copies" / one_of(Words{"backup", "a/b/hilo", "profiles"});
        create_directories(backup);
        copy(data / "hilo", backup, fs::copy_options::recursive);
        if (by_chance()) remove(backup / ".hilo.lock");
        return backup;
    }

    fs::path any_folder_in(const fs::path& top) {
        std::vector<fs::path> folders{top};
        for (const auto& entry : fs::recursive_directory_iterator(top)) {
            if (entry.is_directory()) folders.push_back(entry);
        }
        std::ranges::sort(folders);
        return by_chance() ? top : one_of(folders);
    }

    Words any_change() {
        const std::string name = one_of(Words{"Mum", "Mum", "Sam", "Sam", "Player", "Al",
                                              "player.json", "sam.json", "profiles/player.json"});
        return one_of(std::vector<Words>{{"profiles", "delete", name, "--yes"},
                                         {"profiles", "delete", name},
                                         {"profiles", "rename", name, "Al"}});
    }

private:
    std::mt19937_64 engine_{1};
};

TEST_F(AnyCopy, NoDeletesAndRenamesFromAnyDepthOfItChangeTheOriginal) {
    environment["XDG_DATA_HOME"] = data.path();
    std::map<int, int> commands_by_status;
    for (int trial = 0; trial < 40; ++trial) {
        make_original();
        const auto original = data.files();
        const fs::path backup = make_copy();
        environment["HILO_DATA_DIR"] = one_of(Words{"", "", data / "hilo"});

        std::string steps;
        for (int step = 0; step < 6; ++step) {
            const fs::path folder = any_folder_in(backup);
            const Words command = any_change();
            steps += testing::PrintToString(command) + " in " + folder.string() + '\n';
            ++commands_by_status[hilo_in(folder, command, "y\n").status];
            ASSERT_EQ(data.files(), original) << "trial " << trial << ":\n" << steps;
        }
    }
    EXPECT_THAT(commands_by_status, testing::ElementsAre(testing::Pair(0, testing::Gt(20)),
                                                         testing::Pair(1, testing::Gt(20))));
}

}  // namespace
}  // namespace hilo::test
