// The real program on a pseudo-terminal, under LANG=C unless a test says otherwise.
#include <csignal>

#include "program.hpp"
#include "ui/style.hpp"

namespace hilo::test {
namespace {

class Terminal : public Program {
protected:
    static constexpr const char* up = "\x1b[A";
    static constexpr const char* leave_board = "\x1b[?1049l";
    static constexpr const char* left = "\x1b[D";
    static constexpr const char* backspace = "\x7f";

    static bool is_restored(const Process& process) {
        const termios modes = process.terminal_modes();
        return (modes.c_lflag & (ICANON | ECHO)) == (ICANON | ECHO) &&
               (modes.c_iflag & (ICRNL | IXON)) == (ICRNL | IXON);
    }

    /// Whether a terminal that was sent `output` reports the mouse, and so neither selects text
    /// nor turns the wheel into arrow keys.
    static bool captures_mouse(const std::string& output) {
        return occurrences(output, "\x1b[?1000h") > occurrences(output, "\x1b[?1000l");
    }

    /// All that the screen shows for these keys, typed at once after the first prompt.
    std::string screen_after(const Words& arguments, const std::string& keys) {
        Process game(launch(arguments, 80));
        game.read_until("> ");
        game.send(keys);
        const Finished end = game.wait();
        EXPECT_EQ(end.status, 0);
        EXPECT_TRUE(is_restored(game));
        EXPECT_FALSE(captures_mouse(end.out));
        return end.out;
    }

    const Words lesson{"play", "--numbers", "47,61,70,12,5"};
};

TEST_F(Terminal, EditsAnyScript) {
    screen_after({"play"},
                 std::string("Zé 李李") + backspace + left + left + backspace + "oë\rq\r");
    EXPECT_EQ(data.read("player.json"), profile_text("Zoë 李"));
}

TEST_F(Terminal, EscapeTakesNothingFromAKeyAfterAPause) {
    Process game(launch({"play"}, 80));
    game.read_until("> ");
    game.send("\x1b");
    game.read_until("\x1b[K");  // the line is drawn again once the key is over
    game.answer("Robin\r");
    EXPECT_EQ(data.read("player.json"), profile_text("Robin"));
}

TEST_F(Terminal, NeedsNoDescriptionOfTheTerminal) {
    environment["TERM"] = "nothing-has-heard-of-this";
    EXPECT_THAT(screen_after({"play"}, "obi\x1b[1~R\x1b[4~n\x1b[1;5D\x1b[5~\rq\r"),
                StartsWith("Welcome!\n\nPlease enter your nickname:\n> "));
    EXPECT_EQ(data.read("player.json"), profile_text("Robin"));
}

TEST_F(Terminal, ArrowsCallWithOneKeyInBothKeypadModes) {
    EXPECT_THAT(screen_after(lesson, "\x1b[A\x1bOA\x1b[B\x1bOBq\r"),
                HasSubstr("Wins: 4\nLosses: 0"));
}

TEST_F(Terminal, ArrowsDoNothingOnAStartedLineOrAtOtherPrompts) {
    const std::string screen =
        screen_after(lesson, std::string("m") + up + "\r" + up + "2\r" + up + "q\r");
    EXPECT_THAT(screen, Not(ContainsRegex("Invalid|Next Number")));
}

TEST_F(Terminal, TheMouseIsCapturedOnlyWhereArrowsPlayAndDoesNothing) {
    Process game(launch({"bank", "--seed", "42"}, 80));
    std::string output = game.read_until("> ");
    EXPECT_TRUE(captures_mouse(output));

    output += game.answer("\x1b[<64;9;9M\x1b[<65;9;9M\x1b[<0;9;9M\x1b[<0;9;9m\x1b[M`hhs\r");
    EXPECT_THAT(output, testing::AllOf(HasSubstr("Statistics"), Not(HasSubstr("Turn 2"))));
    EXPECT_FALSE(captures_mouse(output));

    for (int turn = 1; turn <= 20; ++turn) {
        output += game.answer("h\r");
        EXPECT_EQ(captures_mouse(output), turn < 20) << turn;
    }
}

TEST_F(Terminal, PastedLinesAllCountAndShowOnce) {
    given_ada();
    const std::string screen = screen_after({"play"}, times(50, "lower\r") + "q\r");
    EXPECT_EQ(occurrences(screen, "Next Number"), 50);
    EXPECT_EQ(occurrences(screen, "lower\x1b[K"), 50);
}

TEST_F(Terminal, BadBytesAndEndlessLinesAreInvalid) {
    const std::string screen =
        screen_after(lesson, "h\xFF\rh\xE2\rh" + std::string(6000, ' ') + "\rq\r");
    EXPECT_EQ(occurrences(screen, "Invalid"), 3);
}

TEST_F(Terminal, ADirectionOverrideIsNotEchoed) {
    const std::string override_and_pop = "\xE2\x80\xAEx\xE2\x80\xAC";
    EXPECT_THAT(screen_after({"play"}, override_and_pop + "\rq\r"),
                testing::AllOf(HasSubstr("Invalid nickname"), Not(HasSubstr(override_and_pop))));
}

TEST_F(Terminal, CtrlSDoesNotStopTheOutput) {
    EXPECT_THAT(screen_after(lesson, std::string("\x13") + up + "q\r"), HasSubstr("Wins: 1"));
}

TEST_F(Terminal, CtrlDQuits) {
    EXPECT_THAT(screen_after(lesson, "h\r\x04"), HasSubstr("Wins: 1"));
}

TEST_F(Terminal, WhatWasTypedBeforeTheStartCounts) {
    wrapper = {"sh", "-c", "read go; exec \"$@\"", "sh"};
    Process game(launch(lesson, 80));
    game.send("go\rh\rh\r\x04");
    EXPECT_THAT(game.wait().out, HasSubstr("Wins: 2"));
}

TEST_F(Terminal, EachSignalPrintsTheSummaryRestoresTheTerminalAndEndsAsItself) {
    for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
        Process game(launch(lesson, 80));
        game.read_until("> ");
        game.answer(up);
        EXPECT_FALSE(is_restored(game));
        if (signal == SIGINT) {
            game.send("\x03");
        } else {
            game.send_signal(signal);
        }

        const Finished end = game.wait();
        EXPECT_EQ(end.status, -signal);
        EXPECT_THAT(end.out, ContainsRegex("1049l\nThanks for playing!.*Wins: 1"));
        EXPECT_FALSE(captures_mouse(end.out));
        EXPECT_TRUE(is_restored(game));
    }
}

TEST_F(Terminal, NoTestCanSignalAProgramThatHasEnded) {
    Process game(launch({"--version"}, 80));
    game.wait();
    EXPECT_THROW(game.send_signal(/*which only looks*/ 0), std::logic_error);
}

TEST_F(Terminal, AnErrorRestoresTheTerminal) {
    data.write("player.json", "");
    Process game(launch({"play"}, 80));
    game.read_until("> ");
    game.send("n\r");
    EXPECT_EQ(game.wait().status, 1);
    EXPECT_TRUE(is_restored(game));
}

TEST_F(Terminal, CtrlZGivesTheTerminalBackAndFgGoesOn) {
    wrapper = {"sh", "-mc", "\"$@\"; echo in the shell; read line; fg >/dev/null", "sh"};
    Process game(launch(lesson, 80));
    game.read_until("> ");
    game.send("hig");
    game.read_until("hig");
    game.send("\x1a");
    EXPECT_THAT(game.read_until("in the shell"),
                testing::AllOf(HasSubstr("\x1b[?1000l\x1b[?1006l"), HasSubstr(leave_board)));
    EXPECT_TRUE(is_restored(game));

    game.send("\r");
    EXPECT_THAT(game.read_until("hig\x1b[K"), ContainsRegex("1000h.*Current Number: 47"));
    EXPECT_FALSE(is_restored(game));
    EXPECT_THAT(game.answer("her\r"), HasSubstr("Correct!"));
}

TEST_F(Terminal, TheBoardIsDrawnAgainOnAResize) {
    const auto width_of_number_line = [](const std::string& screen) {
        const std::size_t start = screen.rfind("\n0 ") + 1;
        return ui::painted_width(screen.substr(start, screen.find('\n', start) - start));
    };
    Process game(launch(lesson, 80));
    EXPECT_THAT(width_of_number_line(game.read_until("> ")),
                testing::AllOf(testing::Gt(40), testing::Le(80)));
    game.resize(40);
    EXPECT_LE(width_of_number_line(game.read_until("> ")), 40);
}

TEST_F(Terminal, AWarningIsOnTheBoardAndStaysOnTheOrdinaryScreenIfItStillHolds) {
    given_ada();
    data.write(guesses_file, "{\n}\n");
    Process game(launch(always_five, 80));
    EXPECT_THAT(game.read_until("> "),
                ContainsRegex("1049h.*Welcome back, Ada!.*Warning:.* A line"));
    EXPECT_THAT(game.answer("5\r"), ContainsRegex("\\[J.*You win!.*1 round could not be saved"));
    game.send("q\r");
    game.read_until(leave_board);
    EXPECT_THAT(game.read_until("Thanks"), ContainsRegex("1 round could not be saved.* A line"));
}

TEST_F(Terminal, RightIsGreenWrongIsRedAndAWarningStartsInYellow) {
    const std::string screen = screen_after(lesson, "h\rl\r?\rq\r");
    EXPECT_THAT(
        screen,
        ContainsRegex(
            "\x1b\\[32mCorrect!.*\x1b\\[31mIncorrect!.*\x1b\\[33mInvalid answer.\x1b\\[0m Enter"));
}

TEST_F(Terminal, ColourCanBeRefusedOrForced) {
    const auto coloured = ContainsRegex("\x1b\\[[0-9]+m");
    EXPECT_THAT(screen_after({"play", "--practice", "--color", "never"}, "q\r"), Not(coloured));
    environment["NO_COLOR"] = "";
    EXPECT_THAT(screen_after(lesson, "q\r"), coloured);
    environment["NO_COLOR"] = "1";
    EXPECT_THAT(screen_after(lesson, "q\r"), Not(coloured));
    EXPECT_THAT(hilo({"play", "--practice", "--color", "always"}).out, coloured);
}

TEST_F(Terminal, PlainModeHasNoDrawingsEscapesOrEditor) {
    const auto expect_plain = [&](const Words& arguments) {
        Process game(launch(arguments, 80));
        EXPECT_THAT(game.read_until("> "), testing::MatchesRegex("[ -~\n]*on a scale[ -~\n]*"));
        EXPECT_TRUE(is_restored(game));
    };
    expect_plain({"play", "--practice", "--plain"});
    environment["HILO_PLAIN"] = "1";
    expect_plain(lesson);
    for (const char* name : {"dumb", ""}) {
        environment = {{"TERM", name}};
        expect_plain(lesson);
    }
    environment.clear();
    expect_plain(lesson);
}

TEST_F(Terminal, DrawsInAsciiUnlessSymbolsCanBeTrusted) {
    const auto number_line = [&](const std::map<std::string, std::string>& variables) {
        environment = variables;
        environment.emplace("TERM", "xterm");
        const std::string screen = screen_after(lesson, "q\r");
        return screen.substr(screen.find("\n0 ") + 3, 3);
    };
    EXPECT_EQ(number_line({{"LANG", "de_DE.UTF-8"}}), "─");
    EXPECT_EQ(number_line({{"LANG", "C"}, {"LC_CTYPE", "UTF-8"}, {"LC_ALL", ""}}), "─");
    EXPECT_EQ(number_line({{"LC_ALL", "sr_RS.utf8@latin"}}), "─");
    EXPECT_EQ(number_line({}), "---");
    EXPECT_EQ(number_line({{"LANG", "de_DE.ISO-8859-1"}}), "---");
    EXPECT_EQ(number_line({{"LANG", "C.UTF-8"}, {"LC_ALL", "C"}}), "---");
    EXPECT_EQ(number_line({{"LANG", "C.UTF-8"}, {"TERM", "linux"}}), "---");
}

TEST_F(Terminal, TrustsALocaleThatIsUtf8WithoutSayingSoInItsName) {
    const std::filesystem::path installed = "/usr/lib/locale/C.utf8";
    if (!exists(installed)) GTEST_SKIP() << "this needs glibc's C.UTF-8 locale";
    copy(installed, home / "en_IN");
    environment["LOCPATH"] = home.path();
    environment["LANG"] = "en_IN";
    environment["ASAN_OPTIONS"] = "detect_leaks=0";  // glibc never frees its copy of LOCPATH
    EXPECT_THAT(screen_after(lesson, "q\r"), HasSubstr("0 ─"));
}

TEST_F(Terminal, CtrlLDrawsTheBoardAgainAndKeepsTheLine) {
    Process game(launch(lesson, 80));
    game.read_until("> ");
    EXPECT_THAT(game.answer("hig\x0c"), ContainsRegex("Welcome!.*Current Number: 47"));
    EXPECT_THAT(game.answer("her\r"), HasSubstr("Correct!"));
}

TEST_F(Terminal, AWarningAboutAReportIsOnItsPage) {
    given_ada();
    data.write(calls_file, "junk\n" + call_line);
    EXPECT_THAT(screen_after({"play"}, "s\rq\r"), ContainsRegex("Skipped 1 line.*Total Wins"));
}

TEST_F(Terminal, TheLinesToShareOutliveTheBoardAndSayWhoseTheyAre) {
    given_ada();
    const std::string run = times(20, "b\r");
    const std::string lines = "hilo [-0-9]+: 0 points, par [0-9]+\n[0-9]+ of 20 best moves\n";
    EXPECT_THAT(screen_after({"bank"}, run + "n\rb\rm\r7\rn\rBo\rb\r" + run + "q\r"),
                ContainsRegex("1049l\nPlayed by Ada:\n" + lines + "\nPlayed by Bo:\n" + lines +
                              "\nThanks"));
}

TEST_F(Terminal, ADailyRunLeavesLinesToShareOnlyIfItIsOnTheDisk) {
    for (const bool is_mended : {false, true}) {
        remove_all(data.path());
        given_ada();
        hilo({"bank"}, times(19, "b\n"));
        Process game(launch({"bank"}, 80));
        game.read_until("> ");
        data.write("player.json", "{oops");
        EXPECT_THAT(game.answer("b\r"), HasSubstr("could not be saved"));
        if (is_mended) given_ada();
        game.send("q\r");
        const std::string screen = game.wait().out;
        const std::string leaving = screen.substr(screen.rfind("1049l"));
        EXPECT_EQ(occurrences(leaving, "0 points, par"), is_mended ? 1 : 0);
        EXPECT_EQ(occurrences(leaving, "waits at turn 20"), is_mended ? 0 : 1);
    }
}

TEST_F(Terminal, BelowLinesToShareThatAreShownAgainTheArrowsPlayAtOnce) {
    given_ada();
    hilo({"bank"}, times(20, "b\n"));
    Process game(launch({"bank"}, 80));
    EXPECT_THAT(game.read_until("> "), ContainsRegex("best moves\n.*Turn 1 of"));
    EXPECT_THAT(game.answer(up), HasSubstr("Turn 2 of"));
}

TEST_F(Terminal, NoPageShowsAProfileTheMarksOfARunThatItHasYetToFinish) {
    given_ada();
    const std::string marks(20, '$');
    const std::string screen =
        screen_after({"bank"}, times(20, "b\r") + "n\rt\r7\rn\rBo\rt\r5\r6\rb\rq\r");
    const std::size_t switched = screen.find("Playing as Bo");
    EXPECT_THAT(screen.substr(0, switched), HasSubstr("1  " + marks));
    EXPECT_THAT(screen.substr(switched),
                testing::AllOf(HasSubstr("marks are hidden until"), Not(HasSubstr(marks))));
}

}  // namespace
}  // namespace hilo::test
