// Several people play in one data folder, and none may spend another's daily run by accident.
#include "program.hpp"

namespace hilo::test {
namespace {

class SharedMachine : public Program {
protected:
    SharedMachine() {
        given_ada(25, 12, 8);
        data.write("profiles/bo.json", profile_text("Bo"));
    }

    /// All that a terminal shows for these answers, typed after the first prompt.
    std::string screen_after(const Words& arguments, const Words& answers) {
        Process game(launch(arguments, 80));
        game.read_until("> ");
        for (const std::string& answer : answers) game.send(answer + '\r');
        const Finished end = game.wait();
        EXPECT_EQ(end.status, 0);
        return end.out;
    }

    [[nodiscard]] bool has_begun(const std::string& profile) const {
        return exists(data / (profile + ".history/bank.unfinished"));
    }

    const std::string next_name = "\x1b[B";  // Down
};

TEST_F(SharedMachine, NoHabitOrSlipOpensAProfileOrMakesOne) {
    const auto before = data.files();
    const Words slips{"", "1", "2", "h", "t", "s", "m", "Adda", "\u200B", std::string(999, 'x')};
    Words answers = slips;
    answers.emplace_back("q");
    for (const Words& command : {Words{"bank"}, {"bank", "--plain"}, {"play"}, {}}) {
        const std::string screen = screen_after(command, answers);
        EXPECT_EQ(occurrences(screen, "Invalid nickname."), std::ssize(slips));
        EXPECT_THAT(screen, EndsWith("Thanks for playing!\n"));
    }
    EXPECT_EQ(data.files(), before);
}

TEST_F(SharedMachine, ThePickerTellsEachPlayersDayInTheOrderOfTheirNames) {
    data.write("profiles/zed.json", profile_text("Émile", 99, 0, 99));
    data.write("profiles/mum.json", profile_text("mum"));
    hilo({"bank"}, times(20, "b\n") + times(12, "y\n" + times(20, "b\n")));
    hilo({"bank", "--profile=Bo"}, times(6, "b\n"));
    EXPECT_THAT(screen_after({"--color=never"}, {"q"}), HasSubstr(R"(Who is playing?

Nickname  Today's run
Ada       done
Bo        at turn 7
Émile     to play
mum       to play

Type your nickname, or find it with Up and Down.
N makes a new profile.
> )"));
}

TEST_F(SharedMachine, PlainModePrintsTheListOnce) {
    const std::string screen = screen_after({"--plain"}, {"x", "y", "q"});
    EXPECT_EQ(occurrences(screen, "Bo        to play\n"), 1);
    EXPECT_THAT(screen, Not(HasSubstr("Up and Down")));
}

TEST_F(SharedMachine, ANicknameOrTheArrowsPickThePlayer) {
    screen_after({"bank"}, {next_name + next_name, "h", "q"});
    EXPECT_THAT(screen_after({"bank", "--plain"}, {"BO", "q"}), HasSubstr("goes on from turn 2"));
    EXPECT_FALSE(has_begun("player"));
}

TEST_F(SharedMachine, TheArrowsKeepToWhatWasTyped) {
    screen_after({"bank"}, {"Xy" + next_name, "b" + next_name, "h", "q"});
    EXPECT_TRUE(has_begun("profiles/bo"));
    EXPECT_FALSE(has_begun("player"));
}

TEST_F(SharedMachine, TheListScrollsToTheNameOnOfferAndMarksIt) {
    for (int pupil = 10; pupil < 33; ++pupil) {
        const std::string name = "P" + std::to_string(pupil);
        data.write("profiles/" + name + ".json", profile_text(name));
    }
    Process game(launch({"bank", "--color=never"}, 40));
    game.read_until("> ");
    const auto page_after = [&](const std::string& keys, const std::string& line) {
        game.send(keys);
        return game.read_until("> \x1b[2C" + line);
    };
    EXPECT_THAT(page_after("p32" + next_name, "P32"),
                ContainsRegex("run\n  P22 .*\n\\* P32     to play\n14 names are out of view.\n"));
    EXPECT_THAT(page_after("\x7f", "P3"), Not(HasSubstr("*"))) << "an edit takes the mark away";
    EXPECT_THAT(page_after(next_name, "P30"), ContainsRegex("run\n  P22 .*\\* P30 .*  P32 "));
    EXPECT_THAT(page_after("\x15" + next_name, "Ada"), ContainsRegex("run\n\\* Ada .*  P18 "));
}

TEST_F(SharedMachine, ANewProfileCannotHaveANicknameThatIsTaken) {
    EXPECT_THAT(screen_after({"bank"}, {"n", "ada", "Cy", "h", "q"}), HasSubstr("already taken"));
    EXPECT_TRUE(has_begun("profiles/cy"));
    EXPECT_FALSE(has_begun("player"));
}

TEST_F(SharedMachine, EnterAloneLeadsFromANewProfileBackToTheList) {
    const std::string way_back = "Enter alone goes back to the list";
    EXPECT_THAT(screen_after({"--plain"}, {"n", "", "n", "ada", " ", "Bo", "q"}),
                ContainsRegex(way_back + ".*Who is playing.*already taken[^\n]*" + way_back +
                              ".*Who is playing.*Welcome back, Bo!"));
    EXPECT_THAT(hilo({}, "7\nn\n\nm\n").out, ContainsRegex(way_back + ".*Who is playing.*as Ada"));
    EXPECT_THAT(data.files(), testing::SizeIs(3)) << "the two profiles and the lock";
}

TEST_F(SharedMachine, AClassWithNoDefaultProfileIsAskedToo) {
    remove(data / "player.json");
    EXPECT_THAT(screen_after({"bank"}, {"Bob", "Bo", "q"}),
                ContainsRegex("Who is playing.*Invalid.*Welcome back, Bo!"));
    EXPECT_FALSE(exists(data / "player.json"));
}

TEST_F(SharedMachine, ANicknameWinsOverEveryKeyButQ) {
    for (const std::string nickname : {"2", "S", "M", "N"}) {
        hilo({"profiles", "create", nickname});
        const std::string welcome = "Welcome back, " + nickname + "!";
        EXPECT_THAT(screen_after({}, {nickname, "q"}), HasSubstr(welcome));
        EXPECT_THAT(hilo({}, "7\n" + nickname + '\n').out, HasSubstr(welcome));
    }
    EXPECT_THAT(screen_after({}, {"new", "q"}),
                ContainsRegex("\"New\" makes a new profile.*enter your nickname"));
}

TEST_F(SharedMachine, AProfileWhoseNicknameCannotBeTypedGoesByItsFile) {
    hilo({"profiles", "create", "Q"});
    data.write("profiles/blank.json", profile_text(""));
    EXPECT_THAT(screen_after({"--plain"}, {"q.json", "q"}),
                ContainsRegex("blank.json +to play.*q.json +to play.*Welcome back, Q!"));
}

TEST_F(SharedMachine, OnceSomeoneIsPlayingItLeadsToTheStatisticsAndTheMenu) {
    EXPECT_THAT(hilo({}, "7\ns\nm\n").out,
                ContainsRegex("Who is playing.*Total Wins: 25.*Type your nickname.*as Ada"));
}

TEST_F(SharedMachine, AStrayCopyIsNotOffered) {
    data.write("profiles/bo - Copy.json", profile_text("Bo"));
    EXPECT_THAT(screen_after({"bank"}, {"Bo", "h", "q"}),
                HasSubstr("Ada       to play\nBo        to play\n\nType"));
    EXPECT_TRUE(has_begun("profiles/bo"));
}

TEST_F(SharedMachine, ADamagedProfileIsListedByItsFileWhichLeadsToTheRebuild) {
    data.write("player.json", "{oops");
    EXPECT_THAT(screen_after({"play"}, {"Bo", "q"}),
                ContainsRegex("player.json  cannot be read.*Welcome back, Bo!"));
    hilo({"profiles", "create", "Player"});  // whose file has the same name
    EXPECT_THAT(screen_after({"play"}, {"Ada", "player.json", "y", "Ada", "q"}),
                ContainsRegex("Invalid[^\n]*player.json.*is damaged.*Welcome back, Ada!"));
    EXPECT_EQ(data.read("player.json"), profile_text("Ada"));
}

TEST_F(SharedMachine, ADamagedFileIsListedByItsPathIfItsNameMeansAnotherToo) {
    data.write("profiles/player.json", "{oops");
    EXPECT_THAT(screen_after({"play"}, {"pr" + next_name, "y", "Cy", "q"}),
                ContainsRegex("profiles/player.json  cannot be read.*Welcome back, Cy!"));
    EXPECT_EQ(data.read("profiles/player.json"), profile_text("Cy"));
}

TEST_F(SharedMachine, ANameMeansWhoeverHasItWhenItIsTyped) {
    Process game(launch({"bank"}, 80));
    game.read_until("> ");
    hilo({"profiles", "rename", "Bo", "Cy"});
    EXPECT_THAT(game.answer("Bo\r"), ContainsRegex("Invalid nickname.*\nCy +to play\n\nType"));
    hilo({"profiles", "create", "Di"});
    EXPECT_THAT(game.answer("\r"), HasSubstr("\nDi "));
    game.send("d" + next_name + "\rq\r");
    EXPECT_THAT(game.wait().out, HasSubstr("Welcome back, Di!"));
}

TEST_F(SharedMachine, PlainModePrintsTheListAgainIfItHasChanged) {
    Process game(launch({"bank", "--plain"}, 80));
    game.read_until("> ");
    hilo({"profiles", "rename", "Bo", "Cy"});
    EXPECT_THAT(game.answer("Bo\r"), ContainsRegex("\nCy +to play\n.*Invalid nickname"));
}

TEST_F(SharedMachine, ItAsksEvenWhileTheOtherProfilesAreAway) {
    remove_all(data / "profiles");
    create_symlink(home / "drive", data / "profiles");
    EXPECT_THAT(screen_after({"play", "--plain"}, {"Ada", "q"}),
                ContainsRegex("leads nowhere.*Who is playing.*Welcome back, Ada!"));
}

TEST_F(SharedMachine, TheLeavingLinesNameThePlayer) {
    EXPECT_THAT(hilo({"play"}).out, HasSubstr("These are the totals of Ada.\n"));
    hilo({"bank", "--profile=Bo"}, times(20, "b\n"));
    EXPECT_THAT(screen_after({"bank"}, {"Bo", "q"}),
                ContainsRegex("1049l\nPlayed by Bo:\nhilo .*the totals of Bo.\n"));
    remove(data / "profiles/bo.json");
    EXPECT_THAT(hilo({"play"}).out, Not(HasSubstr("totals of")));
}

TEST_F(SharedMachine, BeforeAnyoneHasSignedInThereAreNoTotals) {
    EXPECT_THAT(screen_after({}, {"n", "q"}), EndsWith("Thanks for playing!\n"));
    remove_all(data.path());
    EXPECT_THAT(hilo({"play"}, "q\n").out, EndsWith("Thanks for playing!\n"));
}

TEST_F(SharedMachine, NobodyIsAskedWhereThereIsNoDoubt) {
    const auto is_unasked = Not(HasSubstr("Who is playing?"));
    EXPECT_THAT(screen_after({"bank", "--profile=Bo"}, {"q"}), is_unasked);
    EXPECT_THAT(screen_after({"bank", "--practice"}, {"q"}), is_unasked);
    EXPECT_THAT(hilo({"play"}).out, StartsWith("Welcome back, Ada!\n\nKeys:"));
    remove(data / "profiles/bo.json");
    EXPECT_THAT(screen_after({"bank"}, {"q"}), is_unasked);
}

}  // namespace
}  // namespace hilo::test
