// Saving lets nobody new read or write a player's files, and copying their access never stops it.
#include "program.hpp"

namespace hilo::test {
namespace {

using std::filesystem::perms;

class Access : public Program {
protected:
    Access() { given_ada(); }

    void play_every_game() {
        EXPECT_EQ(hilo(rising_numbers, "h\n").err, "");
        EXPECT_EQ(hilo(always_five, "5\n").err, "");
        EXPECT_EQ(hilo({"bank"}, "b\nb\n").err, "");
    }

    void set_mode(int mode) { permissions(data / "player.json", static_cast<perms>(mode)); }
    int mode_of(const std::string& name) {
        return static_cast<int>(status(data / name).permissions());
    }

    const Words saved_files{"player.json", calls_file, guesses_file,
                            "player.history/bank.unfinished"};
};

class AccessLists : public Access {
protected:
    void SetUp() override {
        if (!has_command("setfacl") ||
            tool({"setfacl", "-m", "u:1234:rw", "player.json"}).status != 0) {
            GTEST_SKIP() << "this needs Linux's setfacl, and a disk that has ACLs";
        }
    }

    Finished tool(const Words& command) { return Process({command, data.path(), {}, {}}).finish(); }
    std::string acl_of(const std::string& name) { return tool({"getfacl", "-cn", name}).out; }
};

/// As on a volume that forces owner and mode.
class AccessRefused : public AccessLists {
protected:
    void SetUp() override {
        AccessLists::SetUp();
        if (!has_command("strace")) GTEST_SKIP() << "this needs Linux's strace";
        environment["ASAN_OPTIONS"] = "detect_leaks=0";  // it cannot run under strace
        const std::string calls = "fchmod,fchown,fsetxattr,fremovexattr";
        wrapper = {"strace", "-o", home / "trace", "--trace=" + calls,
                   "--inject=" + calls + ":error=EPERM"};
    }
};

TEST_F(Access, APrivateProfileGetsAPrivateHistory) {
    set_mode(0600);
    play_every_game();
    for (const std::string& file : saved_files) EXPECT_EQ(mode_of(file), 0600) << file;
    EXPECT_EQ(mode_of("player.history"), 0700);
}

TEST_F(Access, AReadOnlyProfilesHistoryCanStillBeWritten) {
    struct Modes {
        int profile;
        int history;
        int folder;
    };
    for (const auto [profile, history, folder] : {Modes{0440, 0640, 0750}, {0464, 0664, 0775}}) {
        remove_all(data / "player.history");
        set_mode(profile);
        EXPECT_EQ(hilo({"bank"}, "b\nb\n").err, "");
        EXPECT_THAT(hilo(rising_numbers, "h\n").err, HasSubstr("is read-only"));
        EXPECT_EQ(mode_of("player.history/bank.unfinished"), history);
        EXPECT_EQ(mode_of("player.history"), folder);
    }
}

TEST_F(Access, TheLockAndTheProfilesFolderHaveTheDataFolders) {
    environment["HOME"] = data.path();  // where a folder with no model would be private
    permissions(data.path(), static_cast<perms>(03770));
    EXPECT_EQ(hilo({"profiles", "create", "Bo"}).err, "");
    EXPECT_EQ(mode_of(".hilo.lock"), 0660);
    EXPECT_EQ(mode_of("profiles"), 03770);
}

TEST_F(Access, AVolumeThatWouldWidenAFileStopsTheSaveAndIsNamedAsTheCause) {
    // The mount is private, and bindfs ends with the namespace of its processes.
    const std::string mount = R"(bindfs --create-with-perms=a+rw --chmod-deny "$0" "$0" && "$@")";
    wrapper = {"unshare", "--mount", "--pid", "--fork",   "--mount-proc",
               "sh",      "-c",      mount,   data.path()};
    if (!has_command("unshare") || hilo({"--version"}).status != 0) {
        GTEST_SKIP() << "this needs Linux's bindfs, and the right to mount";
    }
    set_mode(0600);
    const Finished end = hilo(rising_numbers, "h\n");
    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.err, HasSubstr("its volume would let more people use it than player.json"));
    EXPECT_THAT(data.files(),
                testing::ElementsAre(testing::Key(".hilo.lock"), testing::Key("player.json")));
}

TEST_F(AccessRefused, TheUsualSaveAsksForNoChange) {
    tool({"setfacl", "-b", "player.json"});
    for (const int mode : {0600, 0640, 0644, 0664}) {
        remove_all(data / "player.history");
        set_mode(mode);
        EXPECT_EQ(hilo(rising_numbers, "h\n").err, "");
        EXPECT_THAT(home.read("trace"), Not(HasSubstr("INJECTED")));
        EXPECT_EQ(mode_of("player.json"), mode);
        EXPECT_EQ(mode_of(calls_file), mode);
    }
}

TEST_F(AccessRefused, AnAclThatCannotBeSetLeavesTheFilesPrivate) {
    play_every_game();
    for (const std::string& file : saved_files) {
        EXPECT_EQ(acl_of(file), "user::rw-\ngroup::---\nother::---\n\n") << file;
    }
}

TEST_F(AccessRefused, AnInheritedAclThatCannotBeRemovedLetsNobodyIn) {
    tool({"setfacl", "-b", "player.json"});
    set_mode(0660);
    ASSERT_EQ(tool({"setfacl", "-dm", "u:1234:rwx", "."}).status, 0);
    play_every_game();
    for (const std::string& file : saved_files) EXPECT_EQ(mode_of(file), 0600) << file;
}

TEST_F(AccessLists, AProfileKeepsItsOwnAndItsHistoryGetsTheSame) {
    tool({"setfacl", "-m", "g::-,o::-", "player.json"});
    play_every_game();
    hilo({"profiles", "rename", "Ada", "Bo"});
    for (const std::string& file : saved_files) {
        EXPECT_EQ(acl_of(file), "user::rw-\nuser:1234:rw-\ngroup::---\nmask::rw-\nother::---\n\n")
            << file;
    }
    EXPECT_EQ(acl_of("player.history"),
              "user::rwx\nuser:1234:rwx\ngroup::---\nmask::rwx\nother::---\n\n");
}

TEST_F(AccessLists, AFoldersDefaultDoesNotReachAProfileThatHasNone) {
    tool({"setfacl", "-b", "player.json"});
    set_mode(0640);
    ASSERT_EQ(tool({"setfacl", "-dm", "u:1234:rwx", "."}).status, 0);
    play_every_game();
    for (const std::string& file : saved_files) {
        EXPECT_EQ(acl_of(file), "user::rw-\ngroup::r--\nother::---\n\n") << file;
    }
}

TEST_F(AccessLists, AnOwnerKeepsTheirRightsWhenAnotherUserSaves) {
    if (geteuid() != 0 || !has_command("setpriv")) GTEST_SKIP() << "this needs root and setpriv";
    wrapper = {"setpriv", "--bounding-set=-chown", "--inh-caps=-chown"};
    tool({"setfacl", "--set", "u::rw,u:0:rw,u:1234:r,g::-,o::-", "player.json"});
    ASSERT_EQ(chown((data / "player.json").c_str(), 1234, 0), 0);
    EXPECT_EQ(hilo(rising_numbers, "h\n").err, "");
    for (const char* file : {"player.json", calls_file}) {
        EXPECT_EQ(acl_of(file),
                  "user::rw-\nuser:0:rw-\nuser:1234:rw-\ngroup::---\nmask::rw-\nother::---\n\n");
    }
}

TEST_F(AccessLists, AGroupThatCannotBeKeptPassesNothingToAnother) {
    if (geteuid() != 0 || !has_command("setpriv")) GTEST_SKIP() << "this needs root and setpriv";
    wrapper = {"setpriv", "--bounding-set=-chown", "--inh-caps=-chown"};
    const auto acl_after_a_round = [&](const std::string& entries) {
        tool({"setfacl", "--set", entries, "player.json"});
        EXPECT_EQ(chown((data / "player.json").c_str(), 0, 4321), 0);
        EXPECT_EQ(hilo(rising_numbers, "h\n").err, "");
        return acl_of("player.json");
    };
    EXPECT_EQ(acl_after_a_round("u::rw,g::rw,o::r"), "user::rw-\ngroup::r--\nother::r--\n\n");
    EXPECT_EQ(acl_after_a_round("u::rw,u:1234:rw,g::rw,o::-"),
              "user::rw-\nuser:1234:rw-\ngroup::---\nmask::rw-\nother::---\n\n");
}

}  // namespace
}  // namespace hilo::test
