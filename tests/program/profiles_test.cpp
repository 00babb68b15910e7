#include <array>
#include <sys/stat.h>

#include <nlohmann/json.hpp>

#include "program.hpp"

namespace hilo::test {
namespace {

class Profiles : public Program {};

const Words delete_default{"profiles", "delete", "player.json", "--yes"};

TEST_F(Profiles, AreRankedByBestStreakThenWins) {
    given_ada(50, 0, 2);
    data.write("profiles/b.json", profile_text("B", 5, 1, 3));
    data.write("profiles/c.json", profile_text("C", 6, 2, 3));

    const auto board = nlohmann::json::parse(hilo({"profiles", "--json"}).out);
    EXPECT_EQ(board.at(0), (nlohmann::json{{"nickname", "C"},
                                           {"wins", 6},
                                           {"losses", 2},
                                           {"bestStreak", 3},
                                           {"file", (data / "profiles/c.json").string()}}));
    EXPECT_THAT(hilo({"profiles"}).out, ContainsRegex("1  C .*2  B .*3  Ada "));
}

TEST_F(Profiles, AreFoundByNicknameInAnySpellingOrByFileName) {
    given_ada();
    data.write("profiles/other.json", profile_text("Zoë"));
    for (const char* name : {"ZOE\u0308", "other.json"}) {
        EXPECT_THAT(hilo({"--profile", name}).out, StartsWith("Welcome back, Zoë!\n")) << name;
    }
    EXPECT_THAT(hilo({"--profile", "ada"}).out, StartsWith("Welcome back, Ada!"));

    const Finished unknown = hilo({"--profile", "../player"});
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.err, HasSubstr("Known profiles: Ada, Zoë."));
}

TEST_F(Profiles, ANicknameThatTwoFilesShareIsNotGuessedAt) {
    data.write("profiles/old.json", profile_text("Ada"));
    data.write("profiles/backup.json", profile_text("Ada"));
    EXPECT_THAT(hilo({"profiles", "delete", "Ada"}, "y\n").err,
                HasSubstr("Both old.json and backup.json"));
    EXPECT_EQ(data.files().size(), 2U);
}

TEST_F(Profiles, AReadableDefaultProfileIsNeverTheStrayCopy) {
    given_ada();
    hilo({"bank"}, times(20, "b\n"));
    data.write("profiles/ada.json", data.read("player.json"));
    EXPECT_THAT(hilo({"today"}).out, HasSubstr("1  Ada"));
    const Finished game = hilo({"bank", "--profile=Ada"});
    EXPECT_THAT(game.out, HasSubstr("Today's run is done."));
    EXPECT_THAT(game.err, HasSubstr("Both player.json and ada.json"));

    EXPECT_EQ(hilo({"profiles", "delete", "Ada", "--yes"}).status, 1);
    EXPECT_EQ(hilo({"profiles", "delete", "ada.json", "--yes"}).status, 0);
    EXPECT_EQ(data.read("player.json"), profile_text("Ada"));
}

TEST_F(Profiles, TheirListNamesEachStrayCopyAndStillSucceeds) {
    given_ada();
    data.write("profiles/bob.json", profile_text("Bob"));
    EXPECT_EQ(hilo({"profiles"}).err, "");

    data.write("profiles/bob-backup.json", profile_text("BOB"));
    data.write("profiles/player.json", profile_text("Ada"));
    for (const Words& command : {Words{"profiles"}, {"profiles", "--json"}}) {
        const Finished end = hilo(command);
        EXPECT_EQ(end.status, 0);
        EXPECT_THAT(end.err, HasSubstr("bob-backup.json has the same nickname as bob.json."));
        EXPECT_THAT(end.err,
                    HasSubstr("profiles/player.json has the same nickname as player.json."));
        EXPECT_EQ(occurrences(end.err, "same nickname"), 2);
        EXPECT_THAT(end.out, Not(HasSubstr("same nickname")));
    }
}

TEST_F(Profiles, TheFileNamedAfterANicknameWinsWhereverItIsLookedUp) {
    const std::string copy = profile_text("Zoë 李", 9, 0, 9);
    data.write("profiles/zoë-李.json", profile_text("Zoë 李"));
    data.write("profiles/zoë-李 (conflicted copy).json", copy);
    const auto warning = HasSubstr("Both zoë-李.json and zoë-李 (conflicted copy).json have");

    EXPECT_THAT(hilo(rising_numbers, "zoë 李\nh\n").err, warning);
    EXPECT_THAT(hilo({"play", "--save", "--numbers", "1,2", "--profile", "Zoë 李"}, "h\n").err,
                warning);
    given_ada();
    EXPECT_THAT(hilo({"--save", "--numbers", "1,2"}, "7\nzoë 李\n1\nh\n").err, warning);
    EXPECT_THAT(hilo({"stats", "--profile", "Zoë 李"}).err, warning);
    EXPECT_EQ(data.read("profiles/zoë-李.json"), profile_text("Zoë 李", 3, 0, 3));
    EXPECT_EQ(data.read("profiles/zoë-李 (conflicted copy).json"), copy);
}

TEST_F(Profiles, NicknamesAndFileNamesAreUnique) {
    for (const char* name : {"Alice", "alice!", "../player", ".."}) {
        EXPECT_EQ(hilo({"profiles", "create", name}).status, 0);
    }
    EXPECT_EQ(hilo({"profiles", "create", "ALICE"}).status, 1);
    EXPECT_EQ(hilo({"profiles", "rename", "..", "ALICE"}).status, 1);

    EXPECT_EQ(data.files(), (std::map<std::string, std::string>{
                                {".hilo.lock", ""},
                                {"profiles/alice.json", profile_text("Alice")},
                                {"profiles/alice-2.json", profile_text("alice!")},
                                {"profiles/player.json", profile_text("../player")},
                                {"profiles/profile.json", profile_text("..")}}));
}

TEST_F(Profiles, RenameChangesOnlyTheNickname) {
    given_ada(25, 12, 8);
    EXPECT_EQ(hilo({"profiles", "rename", "Ada", "ADA"}).status, 0);
    EXPECT_EQ(data.read("player.json"), profile_text("ADA", 25, 12, 8));
}

TEST_F(Profiles, DeleteAsksFirstAndTakesTheHistory) {
    hilo(rising_numbers, "Ada\nh\n");
    const auto before = data.files();
    for (const char* answer : {"", "\n", "n\n", "yep\n", "q\n"}) {
        hilo({"profiles", "delete", "Ada"}, answer);
        EXPECT_EQ(data.files(), before) << answer;
    }
    EXPECT_EQ(hilo({"profiles", "delete", "Ada"}, "YES\n").status, 0);
    EXPECT_EQ(data.files(),
              (Files{{".hilo.lock", ""},
                     {"player.history.deleted/higher-lower.jsonl", before.at(calls_file)},
                     {"player.json.deleted", before.at("player.json")}}));
}

TEST_F(Profiles, AKnownNicknameAtThePromptOpensItsProfile) {
    data.write("profiles/alice.json", profile_text("Alice"));
    EXPECT_THAT(hilo(rising_numbers, "\x1b[2J\nalice\nh\n").out,
                ContainsRegex("Invalid nickname.*Welcome back, Alice!"));
    EXPECT_EQ(data.read("profiles/alice.json"), profile_text("Alice", 1, 0, 1));
    EXPECT_FALSE(exists(data / "player.json"));
}

TEST_F(Profiles, ANewcomerDoesNotOverwriteOneWhoCameDuringThePrompt) {
    Process game(launch({"play"}));
    game.read_until("> ");
    given_ada(25, 12, 8);
    game.answer("Bo\n");

    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 25, 12, 8));
    EXPECT_EQ(data.read("profiles/bo.json"), profile_text("Bo"));
}

TEST_F(Profiles, ALeftOverHistoryIsSetAside) {
    data.write(guesses_file, guess_line);
    data.write("player.history.old/guess.jsonl", "older still");

    EXPECT_THAT(hilo({"guess"}, "Bo\n").out, HasSubstr("Wins: 0"));
    EXPECT_EQ(data.read("player.history.old-2/guess.jsonl"), guess_line);
    EXPECT_EQ(data.read("player.history.old/guess.jsonl"), "older still");
}

TEST_F(Profiles, TheMenuCreatesAndSwitches) {
    given_ada(9, 0, 9);
    const Finished end =
        hilo({"--save", "--numbers", "1,2,50,40"}, "7\nn\nBo\n1\nh\nm\n7\nada\n1\nh\n");

    EXPECT_EQ(data.read("profiles/bo.json"), profile_text("Bo", 1, 0, 1));
    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 9, 1, 9));
    EXPECT_THAT(end.out, HasSubstr("These are the totals of Ada."));
}

TEST_F(Profiles, ANicknameFromAFileStaysText) {
    data.write("player.json", profile_text(R"({}\u001b[2J\u009b\u202e%s)"));
    for (const Words& command :
         {Words{"play"}, {"stats"}, {"profiles"}, {"stats", "--profile", "x"}}) {
        const Finished end = hilo(command);
        EXPECT_THAT(end.out + end.err, HasSubstr("{}?[2J??%s")) << command[0];
    }
    EXPECT_THAT(hilo({"stats", "--json"}).out, HasSubstr(R"("{}\u001b[2J\u009b\u202e%s")"));
}

TEST_F(Profiles, DeleteNamesWhoeverIsReallyInTheFile) {
    data.write("profiles/alice.json", profile_text("Alice", 3, 1, 2));
    hilo({"profiles", "rename", "Alice", "Bob"});
    EXPECT_THAT(hilo({"profiles", "delete", "alice.json"}, "y\n").out,
                ContainsRegex("^Delete Bob \\(Higher or Lower: 4 results.*Deleted Bob "));
}

TEST_F(Profiles, APartOfAFilesNameFindsNobody) {
    given_ada();
    hilo({"profiles", "create", "Guest"});
    hilo({"profiles", "rename", "Guest", "Bo"});
    const auto before = data.files();
    for (const char* name : {"Guest", "player"}) {
        for (const Words& command : {Words{"profiles", "delete", name, "--yes"},
                                     {"profiles", "rename", name, "Cy"},
                                     {"play", "--profile", name}}) {
            const Finished end = hilo(command, "h\n");
            EXPECT_EQ(end.status, 1);
            EXPECT_THAT(end.err, HasSubstr("There is no profile"));
        }
    }
    EXPECT_EQ(data.files(), before);
}

TEST_F(Profiles, AFileThatCannotBeReadIsDeletedOnlyByItsWholeName) {
    data.write("profiles/guest.json", profile_text("Bo") + ',');
    EXPECT_THAT(hilo({"profiles", "delete", "Guest", "--yes"}).err, EndsWith(": guest.json\n"));
    EXPECT_TRUE(exists(data / "profiles/guest.json"));
    EXPECT_EQ(hilo({"profiles", "delete", "guest.json", "--yes"}).status, 0);
    EXPECT_FALSE(exists(data / "profiles/guest.json"));
}

TEST_F(Profiles, AFileNameThatTwoProfilesShareIsNotGuessedAt) {
    given_ada();
    hilo({"profiles", "create", "Player"});
    const auto before = data.files();
    EXPECT_THAT(
        hilo({"profiles", "delete", "player.json", "--yes"}).err,
        HasSubstr("Give \"" + shown(data / "player.json") + R"(" or "profiles/player.json")"));
    EXPECT_EQ(data.files(), before);
}

TEST_F(Profiles, ADamagedDefaultProfileIsNotDeletedUnaskedInPlaceOfItsBackup) {
    data.write("player.json", "{oops");
    data.write("profiles/player.json", profile_text("Ada"));
    const auto before = data.files();
    EXPECT_EQ(hilo({"profiles", "delete", "player.json", "--yes"}).status, 1);
    EXPECT_EQ(data.files(), before);
}

TEST_F(Profiles, NothingIsDeletedUnaskedByANameThatTwoFilesAnswerTo) {
    struct Pair {
        std::string real;
        std::string other;
        std::string others_nickname;
        std::string name;
        /// What the refusal offers for the other file.
        std::string others_name;
    };
    for (const auto& [real, other, others_nickname, name, others_name] : std::vector<Pair>{
             {"profiles/bob.json", "profiles/bob - Copy.json", "Bob", "Bob", "bob - Copy.json"},
             {"player.json", "profiles/player.json", "Bob", "bob", "profiles/player.json"},
             {"player.json", "profiles/player.json", "Cy", "player.json", "profiles/player.json"},
             {"profiles/bob.json", "profiles/cy.json", "bob.json", "bob.json", "cy.json"}}) {
        SCOPED_TRACE(testing::Message() << name << " with " << other);
        remove_all(data.path());
        data.write(real, profile_text("Bob"));
        data.write(other, profile_text(others_nickname));
        const Finished refusal = hilo({"profiles", "delete", name, "--yes"});
        EXPECT_EQ(refusal.status, 1);
        EXPECT_THAT(refusal.err, HasSubstr('"' + others_name + '"'));

        EXPECT_EQ(hilo({"profiles", "delete", others_name, "--yes"}).status, 0);
        EXPECT_FALSE(exists(data / other));
        EXPECT_TRUE(exists(data / real));
    }
}

TEST_F(Profiles, TwoFilesOfOneNameGoByTheirPaths) {
    given_ada();
    hilo({"bank"}, times(20, "b\n"));
    create_directory(data / "profiles");
    copy(data / "player.json", data / "profiles");
    copy(data / "player.history", data / "profiles/player.history");
    EXPECT_THAT(hilo({"stats", "--profile=Ada"}).err,
                HasSubstr("Both player.json and profiles/player.json have the nickname"));
    EXPECT_THAT(hilo({"today"}).err,
                HasSubstr("profiles/player.json has the same nickname as player.json."));

    EXPECT_EQ(hilo({"profiles", "rename", "profiles/player.json", "Bo"}).err, "");
    EXPECT_THAT(hilo({"--profile=player.json"}).out, StartsWith("Welcome back, Ada!"));
    EXPECT_THAT(hilo({"--profile", shown(data / "profiles/player.json")}).out,
                StartsWith("Welcome back, Bo!"));
    EXPECT_EQ(hilo({"profiles", "delete", shown(data / "player.json"), "--yes"}).err, "");
    EXPECT_FALSE(exists(data / "player.json"));
    EXPECT_EQ(data.read("profiles/player.json"), profile_text("Bo"));
}

TEST_F(Profiles, APathFindsNothingButAProfileOfTheFolder) {
    given_ada();
    data.write("backup/bo.json", profile_text("Bo"));
    home.write("cy.json", profile_text("Cy"));
    for (const std::string& name :
         Words{"backup/bo.json", shown(home / "cy.json"), "./player.json", ""}) {
        EXPECT_NE(hilo({"profiles", "delete", name, "--yes"}).status, 0) << name;
    }
    EXPECT_THAT(data.files(), testing::SizeIs(2));
    EXPECT_TRUE(exists(home / "cy.json"));
}

TEST_F(Profiles, NothingIsDeletedByANameThatIsAnotherFileFromTheCurrentFolder) {
    given_ada();
    data.write("profiles/bob.json", profile_text("Bob"));
    home.write("player.json", profile_text("Ada"));
    home.write("profiles/bob.json", profile_text("Bob"));
    create_symlink(data / "profiles/bob.json", home / "bob.json");
    const auto before = data.files();
    for (const auto& [name, here, profile] : std::vector<std::array<const char*, 3>>{
             {"player.json", "player.json", "player.json"},
             {"profiles/bob.json", "profiles/bob.json", "profiles/bob.json"},
             {"bob.json", "bob.json", "profiles/bob.json"},
             {"BOB.json", "bob.json", "profiles/bob.json"}}) {
        for (const Words& command :
             {Words{"profiles", "delete", name}, {"profiles", "delete", name, "--yes"}}) {
            const Finished end = hilo(command, "y\n");
            EXPECT_EQ(end.status, 1) << name;
            EXPECT_THAT(end.err,
                        HasSubstr(std::string("may mean ./") + here + ", not the profile " +
                                  shown(data / profile) +
                                  ". If you do mean the profile, give its absolute path."));
        }
    }
    EXPECT_EQ(data.files(), before);
}

TEST_F(Profiles, InABackupOfTheDataFolderAFilesNameAloneDeletesNothing) {
    data.write("profiles/bob.json", profile_text("Bob"));
    data.write("profiles/cy.json", profile_text("Cy"));
    home.write("profiles/bob.json", profile_text("Bob"));
    for (const char* name : {"bob.json", "BOB.json"}) {
        const Finished end = hilo({"profiles", "delete", name, "--yes"});
        EXPECT_EQ(end.status, 1);
        EXPECT_THAT(end.err, HasSubstr("./profiles/bob.json, not the profile"));
    }
    EXPECT_TRUE(exists(data / "profiles/bob.json"));
    EXPECT_THAT(hilo({"profiles", "delete", "cy.json", "--yes"}).out, StartsWith("Deleted Cy "));
}

TEST_F(Profiles, ACopyOfTheDefaultProfileUnderProfilesHereStopsADeleteToo) {
    given_ada();
    home.write("profiles/player.json", profile_text("Ada"));
    EXPECT_THAT(hilo({"profiles", "delete", "player.json", "--yes"}).err,
                HasSubstr("./profiles/player.json, not the profile"));
    EXPECT_TRUE(exists(data / "player.json"));
}

TEST_F(Profiles, ACopyThatCanBeReachedStopsADeleteThoughTheFoldersAroundItAreClosed) {
    if (!obey_permissions()) GTEST_SKIP() << "this needs setpriv";
    given_ada();
    for (const std::string copy : {"player.json", "profiles/player.json"}) {
        for (const std::string closing : {"chmod 0 ..", "chmod 100 ."}) {
            home.write("parent/here/" + copy, profile_text("Ada"));
            const Finished end = hilo_after(closing, home / "parent/here", delete_default);
            EXPECT_THAT(end.err, HasSubstr("./" + copy + ", not the profile")) << closing;

            permissions(home / "parent", std::filesystem::perms::owner_all);
            permissions(home / "parent/here", std::filesystem::perms::owner_all);
            remove_all(home / "parent");
        }
    }
    EXPECT_TRUE(exists(data / "player.json"));
}

TEST_F(Profiles, ACurrentFolderThatIsClosedOrGoneStopsNoDelete) {
    if (!obey_permissions()) GTEST_SKIP() << "this needs setpriv";
    for (const char* closing : {"rmdir ../here", "chmod 0 ."}) {
        given_ada();
        create_directory(home / "here");
        EXPECT_THAT(hilo_after(closing, home / "here", delete_default).out,
                    StartsWith("Deleted Ada "))
            << closing;
        remove(home / "here");
    }
}

TEST_F(Profiles, ARefusalToDeleteAdvisesNoNameThatIsAnotherFileFromTheCurrentFolder) {
    home.write("bob.json", profile_text("Bob"));
    const std::string whole_path = shown(data / "profiles/bob.json");
    data.write("profiles/bob.json", "{oops");
    EXPECT_THAT(hilo({"profiles", "delete", "Bob"}).err, HasSubstr("name: " + whole_path));

    data.write("profiles/bob.json", profile_text("Bob"));
    data.write("profiles/old.json", profile_text("Bob"));
    EXPECT_THAT(hilo({"profiles", "delete", "Bob", "--yes"}).err,
                HasSubstr("Give \"" + whole_path + "\" or \"old.json\""));
}

TEST_F(Profiles, ANamesakeInTheCurrentFolderStopsNoNicknameAbsolutePathOrOtherCommand) {
    home.write("bob.json", profile_text("Bob"));
    home.write("Bob", "");
    for (const std::string& name : Words{"Bob", shown(data / "profiles/bob.json")}) {
        data.write("profiles/bob.json", profile_text("Rob"));
        EXPECT_EQ(hilo({"profiles", "rename", "bob.json", "Bob"}).out,
                  "Rob is now Bob.\nThe file is still " + shown(data / "profiles/bob.json\n"));
        EXPECT_EQ(hilo({"profiles", "delete", name, "--yes"}).err, "");
        EXPECT_FALSE(exists(data / "profiles/bob.json"));
    }
}

TEST_F(Profiles, AFileIsDeletedByItsNameFromItsOwnFolderOrOneThatCannotBeRead) {
    if (!obey_permissions()) GTEST_SKIP() << "this needs setpriv";
    create_directory(home / "closed");
    permissions(home / "closed", std::filesystem::perms::owner_exec);
    create_directory(home / "drive");
    create_symlink(home / "drive", data / "profiles");
    for (const auto& folder : {data.path(), data / "profiles", home / "closed"}) {
        for (const char* name : {"bob.json", "BOB.json", "profiles/bob.json"}) {
            data.write("profiles/bob.json", profile_text("Bob"));
            EXPECT_EQ(hilo_in(folder, {"profiles", "delete", name, "--yes"}).err, "")
                << name << " in " << folder;
            EXPECT_FALSE(exists(data / "profiles/bob.json"));
        }
    }
    remove(home / "closed");
}

TEST_F(Profiles, APathTellsApartTwoFilesWhoseNamesDifferOnlyInCase) {
    data.write("profiles/bob.json", profile_text("Bob"));
    data.write("profiles/Bob.json", profile_text("Rob"));
    if (data.files().size() == 1) GTEST_SKIP() << "this volume ignores case";
    EXPECT_THAT(hilo_in(data.path(), {"profiles", "delete", "profiles/Bob.json", "--yes"}).out,
                StartsWith("Deleted Rob "));
}

TEST_F(Profiles, AnAbsolutePathMayLeadThroughLinkedFoldersButALinkedProfileKeepsItsOwn) {
    data.write("profiles/bob.json", profile_text("Bob"));
    home.write("cy.json", profile_text("Cy"));
    create_symlink(home / "cy.json", data / "profiles/cy.json");
    create_symlink(data.path(), home / "link");
    const auto greeting = [&](const char* file) {
        return hilo({"--data-dir", home / "link", "--profile", home / file}).out;
    };
    EXPECT_THAT(greeting("link/profiles/bob.json"), StartsWith("Welcome back, Bob!"));
    EXPECT_THAT(greeting("link/profiles/cy.json"), StartsWith("Welcome back, Cy!"));
    EXPECT_EQ(greeting("cy.json"), "");
    EXPECT_EQ(greeting("link/bob.json"), "");
}

TEST_F(Profiles, TheProfileOptionHasNoEffectOnTheirCommands) {
    given_ada();
    hilo({"profiles", "create", "Bo", "--profile=Ada"});
    hilo({"--profile=Ada", "profiles", "rename", "Bo", "Cy"});
    EXPECT_EQ(data.read("profiles/bo.json"), profile_text("Cy"));
    hilo({"profiles", "delete", "Cy", "--yes", "--profile=Ada"});
    EXPECT_FALSE(exists(data / "profiles/bo.json"));
    EXPECT_EQ(data.read("player.json"), profile_text("Ada"));
}

TEST_F(Profiles, DeleteCountsTheResultsOfEveryGameThatWouldGo) {
    given_ada();
    hilo({"bank"}, times(20, "b\n") + "y\n" + times(20, "b\n"));
    data.write(guesses_file, "{\n}\n");
    const std::string results =
        " (Higher or Lower: 0 results, Guess the Number: a history that cannot be read, Bank It: 2 "
        "results; ";
    EXPECT_THAT(hilo({"profiles", "delete", "player.json"}).out,
                StartsWith("Delete Ada" + results));
    data.write("player.json", "{oops");
    EXPECT_THAT(hilo({"profiles", "delete", "player.json"}).out, HasSubstr("profile" + results));
}

TEST_F(Profiles, DeleteRefusesIfAGameWasPlayedDuringTheQuestion) {
    given_ada();
    Process question(launch({"profiles", "delete", "Ada"}));
    question.read_until("> ");
    hilo(always_five, "5\n");
    question.send("y\n");
    EXPECT_EQ(question.finish().status, 1);
    EXPECT_TRUE(exists(data / guesses_file));
}

TEST_F(Profiles, ADamagedFileWinsOverItsCopyAndCanBeRebuilt) {
    const std::string copy = profile_text("Alice", 9, 0, 9);
    data.write("profiles/alice.json", replaced(copy, "\n}", ",\n}"));
    data.write("profiles/alice - Copy.json", copy);
    for (const char* command : {"play", "stats"}) {
        const Finished end = hilo({command, "--profile", "Alice"}, "n\n");
        EXPECT_THAT(end.err, HasSubstr("alice.json is damaged: a comma too many"));
        EXPECT_THAT(end.err, HasSubstr("alice - Copy.json"));
        EXPECT_EQ(end.status, 1);
    }
    EXPECT_THAT(hilo({"play", "--profile", "Alice"}, "y\nAlice\n").out, HasSubstr("Rebuilt"));
    EXPECT_EQ(data.read("profiles/alice.json"), profile_text("Alice"));
    EXPECT_EQ(data.read("profiles/alice - Copy.json"), copy);
}

TEST_F(Profiles, ADamagedFileThatMayBeAnotherPlayersIsNotDeletedOrOpenedForANamesake) {
    data.write("profiles/bob.json", "{oops");
    data.write("profiles/cy.json", profile_text("Bob"));
    EXPECT_EQ(hilo({"profiles", "delete", "Bob", "--yes"}).status, 1);
    EXPECT_EQ(data.files().size(), 2U);

    rename(data / "profiles/cy.json", data / "profiles/bob-2.json");
    EXPECT_THAT(hilo({"play", "--profile", "Bob"}).out, HasSubstr("Welcome back, Bob!"));
}

TEST_F(Profiles, DeleteRefusesIfTheFileChangedDuringTheQuestion) {
    given_ada();
    Process question(launch({"profiles", "delete", "player.json"}));
    question.read_until("> ");
    data.write("player.json", profile_text("Bob"));
    question.send("y\n");
    EXPECT_EQ(question.finish().status, 1);
    EXPECT_EQ(data.read("player.json"), profile_text("Bob"));
}

TEST_F(Profiles, ADamagedOneKeepsItsNickname) {
    data.write("profiles/zoë-李.json", "{oops");
    for (const Words& command : {Words{"play"}, {"play", "--profile", "Zoë 李"}}) {
        const Finished end = hilo(command, "Zoë 李\nn\n");
        EXPECT_THAT(end.err, HasSubstr("zoë-李.json is damaged"));
        EXPECT_THAT(end.out, HasSubstr("(y/n)"));
    }
    EXPECT_EQ(hilo({"profiles", "create", "Zoë 李"}).status, 1);
    EXPECT_THAT(data.files(), testing::SizeIs(2)) << "only that file and the lock";
}

TEST_F(Profiles, OnlyAFewOfManyAreNamed) {
    for (int i = 10; i < 40; ++i) {
        data.write("profiles/p" + std::to_string(i) + ".json",
                   profile_text("P" + std::to_string(i)));
    }
    EXPECT_THAT(hilo({"--profile", "nobody"}).err, EndsWith("P18, P19 and 20 more.\n"));
    EXPECT_THAT(hilo({"play"}).out, HasSubstr("P13, P14 and 25 more.\n\nPlease enter"));
}

TEST_F(Profiles, WhatRootMakesBelongsToTheFoldersOwner) {
    if (geteuid() != 0) GTEST_SKIP() << "only root can make a file for another user";
    ASSERT_EQ(chown(data.path().c_str(), 1234, 1234), 0);
    hilo(rising_numbers, "Ada\nh\n");
    hilo({"profiles", "create", "Bo"});

    EXPECT_THAT(data.files(), testing::SizeIs(4));
    for (const auto& entry : std::filesystem::recursive_directory_iterator(data.path())) {
        struct stat found{};
        ASSERT_EQ(stat(entry.path().c_str(), &found), 0);
        EXPECT_EQ(found.st_uid, 1234U) << entry;
    }
}

}  // namespace
}  // namespace hilo::test
