#include <csignal>

#include "program.hpp"

namespace hilo::test {
namespace {

class Conversation : public Program {};

TEST_F(Conversation, AFirstGameWordForWord) {
    Process game(launch({"play", "--numbers", "47,47,61", "--save"}));
    EXPECT_EQ(game.read_until("> "), "Welcome!\n\nPlease enter your nickname:\n> ");
    EXPECT_EQ(game.answer("MidnightCoder\n"),
              "\n\nYour profile is saved in " + shown(data / "player.json") + R"(

Keys: S=stats, C=coach, M=menu, Q=quit, help

Current Number: 47
That is near the middle on a scale of 0 to 100.

Will the next number be:

(H) Higher
(L) Lower
(Q) Quit

> )");
    EXPECT_EQ(data.read("player.json"), profile_text("MidnightCoder"));

    EXPECT_THAT(game.answer("H\n"), StartsWith("\n\nNext Number: 61\n\nCorrect!\nCurrent Streak: "
                                               "1\nNew best streak!\n\nCurrent Number: 61\n"));
    EXPECT_EQ(data.read("player.json"), profile_text("MidnightCoder", 1, 0, 1));

    game.send("q\n");
    const Finished end = game.wait();
    EXPECT_THAT(
        end.out,
        EndsWith("Thanks for playing!\n\nHigher or Lower\nWins: 1\nLosses: 0\nBest Streak: 1\n"));
    EXPECT_EQ(end.err, "");
    EXPECT_EQ(end.status, 0);
}

TEST_F(Conversation, AStreakAndItsNumberOutliveTheProgram) {
    hilo({"play", "--numbers", "10,20,50", "--save"}, "Ada\nh\nh\n");

    EXPECT_THAT(hilo({"play"}).out,
                ContainsRegex("^Welcome back, Ada!.*streak of 2.*Current Number: 50\n"));
    EXPECT_THAT(hilo({"play", "--seed", "42", "--save"}, "h\n").out,
                ContainsRegex("Current Number: 32\n.*Current Streak: 3\n"));
}

TEST_F(Conversation, EachGameKeepsItsOwnTotals) {
    given_ada(25, 12, 8);
    hilo(always_five, "5\n10\n3\n5\n1\n");  // the third game is left unfinished

    EXPECT_THAT(hilo({"guess"}).out,
                EndsWith("Guess the Number\nWins: 2\nLosses: 0\nBest Streak: 2\n"));
    EXPECT_EQ(occurrences(data.read(guesses_file), "\n"), 2);
    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 25, 12, 8));
}

TEST_F(Conversation, BadAnswersGetOneWarningEachAndCostNothing) {
    given_ada();
    const std::string bad =
        std::string("banana\n123\n?\n\n\xFF\xFE\nh") + '\0' + "\nh" + std::string(4096, ' ') + "\n";
    const Finished end = hilo(rising_numbers, bad + "h" + std::string(4095, ' ') + "\r\n");

    EXPECT_EQ(occurrences(end.out, "\nInvalid"), 7);
    EXPECT_EQ(occurrences(end.out, "Current Number: 1\n"), 8);
    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 1, 0, 1));
}

TEST_F(Conversation, ALastLineWithoutANewlineCounts) {
    EXPECT_THAT(hilo({"play", "--numbers", "1,2"}, "h").out, HasSubstr("Correct!"));
}

TEST_F(Conversation, EveryPromptCanBeLeft) {
    for (const std::string leave : {"", "Q\nAda\n"}) {
        for (const std::string path :
             {"", "Ada\n", "Ada\n1\n", "Ada\n2\n", "Ada\n7\n", "Ada\n7\nn\n"}) {
            std::filesystem::remove(data / "player.json");
            const Finished end = hilo({}, path + leave);
            EXPECT_EQ(end.status, 0) << path;
            EXPECT_THAT(end.out, ContainsRegex("> \n\nThanks for playing!")) << path;
            EXPECT_THAT(end.out, Not(HasSubstr("Invalid"))) << path;
            EXPECT_EQ(exists(data / "player.json"), !path.empty());
        }
    }
}

TEST_F(Conversation, PracticeReadsAndWritesNothing) {
    data.write("player.json", "not even JSON");
    const auto before = data.files();
    const Finished end = hilo({"--seed", "42"}, "1\nh\nm\n5\n6\n7\n");

    EXPECT_THAT(end.out,
                ContainsRegex("practice.*Next Number: 75.*Total Wins: 1.*32  higher    75"));
    EXPECT_EQ(end.err, "");
    EXPECT_EQ(data.files(), before);
}

TEST_F(Conversation, ASeedGivesTheSameGamesForGood) {
    EXPECT_THAT(hilo({"play", "--seed", "42"}, "h\nl\nh\nh\n").out,
                ContainsRegex("Number: 32\n.*Number: 75\n.*Number: 42\n.*Number: 90\n.*Wins: 4\n"));
    EXPECT_THAT(
        hilo({"guess", "--seed", "42", "--max=100", "--min=0", "--attempts=1"}, "0\n0\n").out,
        ContainsRegex("The number was 32\\..*The number was 75\\."));
}

TEST_F(Conversation, UnseededGamesDiffer) {
    const std::string calls = times(20, "h\n");
    EXPECT_NE(hilo({"play", "--practice"}, calls).out, hilo({"play", "--practice"}, calls).out);
}

TEST_F(Conversation, AWrongCommandLineExitsWith2AndEchoesNoControls) {
    const Finished end = hilo({"--\x1b[2J"});
    EXPECT_EQ(end.status, 2);
    EXPECT_EQ(end.out, "");
    EXPECT_THAT(end.err, testing::AllOf(HasSubstr("--?[2J"), EndsWith("Try \"hilo --help\".\n")));
}

TEST_F(Conversation, AClosedPipeEndsItQuietlyWithTheRoundSaved) {
    given_ada();
    Process game(launch(rising_numbers));
    game.read_until("> ");
    game.close_output();
    game.send("h\nh\nh\n");

    const Finished end = game.wait();
    EXPECT_EQ(end.status, -SIGPIPE);
    EXPECT_EQ(end.err, "");
    EXPECT_EQ(data.read("player.json"), profile_text("Ada", 1, 0, 1));
}

TEST_F(Conversation, OutputThatIsLostIsAnError) {
    if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "this needs Linux's /dev/full";
    given_ada();
    wrapper = {"sh", "-c", "exec \"$@\" >/dev/full", "sh"};
    const Finished end = hilo({"stats"});
    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.err, HasSubstr("No space left"));
}

}  // namespace
}  // namespace hilo::test
