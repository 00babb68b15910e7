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
};

TEST_F(SharedMachine, NoMoveIsMadeUntilSomeoneSaysWhoIsPlaying) {
    const auto before = data.files();
    for (const Words& command : {Words{"bank"}, {"bank", "--plain"}, {"play"}, {}}) {
        const std::string screen = screen_after(command, {"h", "t", "m", "q"});
        EXPECT_EQ(occurrences(screen, "Who is playing?"), 4);
        EXPECT_THAT(screen, HasSubstr("Enter alone plays as Ada."));
        EXPECT_THAT(screen, EndsWith("Thanks for playing!\n"));
    }
    EXPECT_EQ(data.files(), before);
}

TEST_F(SharedMachine, ANumberANicknameOrNPicksThePlayer) {
    screen_after({"bank"}, {"2", "h", "q"});
    EXPECT_THAT(screen_after({"bank", "--plain"}, {"BO", "q"}), HasSubstr("goes on from turn 2"));
    screen_after({"bank"}, {"n", "Cy", "h", "q"});
    EXPECT_TRUE(has_begun("profiles/cy"));
    EXPECT_FALSE(has_begun("player"));
}

TEST_F(SharedMachine, AStrayCopyIsNotOffered) {
    data.write("profiles/bo - Copy.json", profile_text("Bo"));
    screen_after({"bank"}, {"2", "h", "q"});
    EXPECT_TRUE(has_begun("profiles/bo"));
}

TEST_F(SharedMachine, OnlyEnterAloneTakesTheDefaultProfile) {
    screen_after({"bank"}, {std::string(5000, 'x'), "\u200B", "h", "q"});
    EXPECT_FALSE(has_begun("player"));
    EXPECT_THAT(screen_after({"bank"}, {"", "h", "q"}), HasSubstr("Welcome back, Ada!"));
    EXPECT_TRUE(has_begun("player"));
}

TEST_F(SharedMachine, TheStatisticsThereAreTheDefaultProfiles) {
    EXPECT_THAT(screen_after({"--plain"}, {"s", "q"}),
                ContainsRegex("Statistics for Ada.*Total Wins: 25.*Who is playing"));
}

TEST_F(SharedMachine, ADamagedDefaultProfileStopsNobodyElse) {
    data.write("player.json", "{oops");
    EXPECT_THAT(screen_after({"play"}, {"s", "Bo", "h", "q"}),
                ContainsRegex("is damaged.*Welcome back, Bo!.*Next Number"));
}

TEST_F(SharedMachine, ItAsksEvenWhileTheOtherProfilesAreAway) {
    remove_all(data / "profiles");
    create_symlink(home / "drive", data / "profiles");
    EXPECT_THAT(screen_after({"play", "--plain"}, {"", "q"}),
                ContainsRegex("leads nowhere.*Who is playing.*Welcome back, Ada!"));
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
