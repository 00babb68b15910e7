// Two accounts of one group share a data folder.
#include <fmt/format.h>

#include "program.hpp"

namespace hilo::test {
namespace {

using std::filesystem::perms;

class Accounts : public Program {
protected:
    static constexpr int ada = 1001;
    static constexpr int bob = 1002;
    static constexpr int family = 1100;

    void SetUp() override {
        if (geteuid() != 0 || !has_command("setpriv") || other_build != nullptr) {
            GTEST_SKIP() << "this needs root, setpriv and the build beside the tests";
        }
        // The build may be in a folder that they cannot enter.
        std::filesystem::copy_file(HILO_PROGRAM, home / "hilo");
        permissions(home / "hilo", static_cast<perms>(0755));
        permissions(home.path(), static_cast<perms>(0755));
        share_new_folder(02775);
    }

    void share_new_folder(int mode) {
        remove_all(data.path());
        create_directory(data.path());
        ASSERT_EQ(chown(data.path().c_str(), ada, family), 0);
        permissions(data.path(), static_cast<perms>(mode));
    }

    Finished as(int account, const Words& arguments, const std::string& input = "") {
        Words command{"setpriv",
                      fmt::format("--reuid={}", account),
                      fmt::format("--regid={}", account),
                      fmt::format("--groups={}", family),
                      "sh",
                      "-c",
                      "umask " + mask + R"( && exec ./hilo "$@")",
                      "sh"};
        command.insert(command.begin(), wrapper.begin(), wrapper.end());
        command.insert(command.end(), arguments.begin(), arguments.end());
        Process process({command, home.path(), environment, {}});
        process.send(input);
        return process.finish();
    }

    void make_profile_and_play(int account, const std::string& nickname) {
        EXPECT_EQ(as(account, {"profiles", "create", nickname}).err, "");
        EXPECT_EQ(as(account, {"play", "--profile", nickname}, "h\n").err, "");
        EXPECT_EQ(as(account, {"bank", "--profile", nickname}, times(20, "b\n")).err, "");
    }

    std::string mask = "022";
};

TEST_F(Accounts, EachPlaysItsOwnProfileUnderAnyUmask) {
    environment["HOME"] = data.path();  // as if the folder were in the first one's home
    for (const int mode : {02775, 03770, 0770}) {
        for (const char* umask : {"022", "002", "077"}) {
            SCOPED_TRACE(fmt::format("mode {:o}, umask {}", mode, umask));
            share_new_folder(mode);
            mask = umask;
            make_profile_and_play(ada, "Ada");
            make_profile_and_play(bob, "Bob");

            const Finished table = as(bob, {"today"});
            EXPECT_THAT(table.out, HasSubstr("1  Bob"));
            const bool is_private = mask == "077";
            EXPECT_EQ(occurrences(table.out, "1  Ada"), is_private ? 0 : 1);
            EXPECT_EQ(table.status, is_private ? 1 : 0);
        }
    }
}

TEST_F(Accounts, ALockThatCanOnlyBeReadKeepsNobodyOut) {
    data.write(".hilo.lock", "");
    permissions(data / ".hilo.lock", static_cast<perms>(0644));
    make_profile_and_play(bob, "Bob");
}

TEST_F(Accounts, AFailedSaveLeavesNothingInTheOwnersWay) {
    share_new_folder(03775);
    mask = "002";
    as(ada, {"play"}, "Ada\n");
    EXPECT_THAT(as(bob, rising_numbers, "h\n").err, HasSubstr("player.json is another account's"));

    EXPECT_EQ(as(ada, rising_numbers, "l\n").err, "");
    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 0, 1, 0));
}

TEST_F(Accounts, NobodyStartsAHistoryThatTheProfilesOwnerCouldNotWrite) {
    as(ada, {"play"}, "Ada\n");
    const Finished end = as(bob, always_five, "5\n");
    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.err, HasSubstr("player.history: that would shut out the account that owns"));

    EXPECT_EQ(as(ada, always_five, "5\n").err, "");
}

TEST_F(Accounts, NobodyAddsAFileToAnothersHistoryOnceTheProfileIsClosedToThem) {
    mask = "002";
    for (const int starts_the_history : {ada, bob}) {
        share_new_folder(02775);
        as(ada, {"play"}, "Ada\n");
        EXPECT_EQ(as(starts_the_history, always_five, "5\n").err, "");
        permissions(data / "player.json", static_cast<perms>(0644));
        EXPECT_EQ(as(bob, {"bank"}, "b\n").status, 1);
        EXPECT_EQ(as(ada, {"bank"}, "b\n").err, "");
    }
}

TEST_F(Accounts, ARoundOrAMoveIsSavedToYourOwnHistoryWhoeverOwnsTheProfile) {
    for (const auto& [owner, umask] : {std::pair{0, "022"}, {0, "002"}, {bob, "022"}}) {
        mask = umask;
        share_new_folder(02775);
        as(ada, {"bank", "--save", "--seed=1"}, "Ada\n" + times(20, "b\n"));
        ASSERT_EQ(chown((data / "player.json").c_str(), static_cast<uid_t>(owner), 0), 0);

        EXPECT_EQ(as(ada, {"bank"}, "b\nb\nb\n").err, "");
        EXPECT_THAT(as(ada, {"bank"}).out, HasSubstr("goes on from turn 4"));
        EXPECT_EQ(as(ada, always_five, "5\n").err, "");
    }
}

TEST_F(Accounts, OwningAStickyFolderGivesNoPowerOverAnothersProfile) {
    mask = "002";
    for (const bool is_default : {false, true}) {
        share_new_folder(03770);
        as(ada, {"profiles", "create", "Ada"});  // and so she makes profiles/
        as(bob, is_default ? Words{"play"} : Words{"profiles", "create", "Bob"}, "Bob\n");

        for (const Words& command : {Words{"play", "--profile=Bob"},
                                     {"profiles", "rename", "Bob", "Cy"},
                                     {"profiles", "delete", "Bob", "--yes"}}) {
            const Finished end = as(ada, command, "h\n");
            EXPECT_EQ(end.status, 1);
            EXPECT_THAT(end.err, HasSubstr(".json is another account's"));
        }
        EXPECT_EQ(as(ada, {"bank", "--profile=Bob"}, "b\n").status, 1)
            << "the history is his to start";
        EXPECT_EQ(as(bob, {"play", "--profile=Bob"}, "h\n").err, "");
        EXPECT_EQ(as(ada, {"play", "--profile=Ada"}, "h\n").err, "");
        EXPECT_EQ(as(bob, {"profiles", "delete", "Bob", "--yes"}).err, "");
    }
}

TEST_F(Accounts, YourOwnProfileInAStickyFolderCanStillBeReadOnly) {
    share_new_folder(03775);
    as(ada, {"play"}, "Ada\n");
    permissions(data / "player.json", static_cast<perms>(0444));
    EXPECT_THAT(as(ada, rising_numbers, "h\n").err, HasSubstr("is read-only"));
}

TEST_F(Accounts, NobodyDeletesAProfileThatTheyMayNotWrite) {
    make_profile_and_play(ada, "Ada");
    const auto before = data.files();
    EXPECT_THAT(as(bob, {"profiles", "delete", "Ada", "--yes"}).err, HasSubstr("is read-only"));
    EXPECT_EQ(data.files(), before);
    EXPECT_EQ(as(ada, {"profiles", "delete", "Ada", "--yes"}).status, 0);
}

TEST_F(Accounts, ARestoreNeedsTheRightsThatADeleteDoes) {
    struct Setup {
        int mode;
        const char* umask;
        const char* refusal;
    };
    for (const auto& [mode, umask, refusal] :
         {Setup{02775, "022", "is read-only"}, Setup{02775, "077", "is read-only"},
          Setup{03770, "002", "is another account's"}}) {
        SCOPED_TRACE(fmt::format("mode {:o}, umask {}", mode, umask));
        share_new_folder(mode);
        mask = umask;
        make_profile_and_play(bob, "Bob");
        const auto before = data.files();
        EXPECT_EQ(as(bob, {"profiles", "delete", "Bob", "--yes"}).err, "");
        EXPECT_THAT(as(ada, {"profiles", "restore", "bob.json.deleted"}).err, HasSubstr(refusal));
        EXPECT_EQ(as(ada, {"profiles"}).err, "");
        EXPECT_EQ(as(bob, {"profiles", "restore", "Bob"}).err, "");
        EXPECT_EQ(data.files(), before);

        as(bob, {"profiles", "delete", "Bob", "--yes"});
        make_profile_and_play(ada, "Bob");
    }
}

TEST_F(Accounts, WhoeverDeletesAndRestoresAProfileItsOwnerPlaysOn) {
    for (const auto& [account, mode, umask] :
         {std::tuple(bob, 02775, "002"), std::tuple(0, 03770, "077")}) {
        share_new_folder(mode);
        mask = umask;
        as(ada, {"profiles", "create", "Ada"});
        EXPECT_EQ(as(account, {"profiles", "delete", "Ada", "--yes"}).err, "");
        EXPECT_EQ(as(ada, {"profiles", "restore", "Ada"}).err, "");
        EXPECT_EQ(as(ada, {"play", "--profile=Ada"}, "h\n").err, "");
    }
}

TEST_F(Accounts, AProfileChangesHandsOnlyWithAllOfItsAccess) {
    if (!has_command("strace")) GTEST_SKIP() << "this needs Linux's strace";
    environment["ASAN_OPTIONS"] = "detect_leaks=0";  // it cannot run under strace
    mask = "002";
    as(ada, {"play"}, "Ada\n");
    EXPECT_EQ(as(bob, rising_numbers, "h\n").err, "");

    wrapper = {"strace", "-o", "/dev/null", "--inject=getxattr:error=EIO"};
    EXPECT_EQ(as(ada, rising_numbers, "h\n").status, 1);
    wrapper.clear();
    EXPECT_EQ(as(bob, rising_numbers, "h\n").err, "");
    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 2, 0, 2));
}

}  // namespace
}  // namespace hilo::test
