#include <nlohmann/json.hpp>

#include "games/date.hpp"
#include "program.hpp"
#include "text/display.hpp"

namespace hilo::test {
namespace {

class Today : public Program {
protected:
    /// Adds a daily run on a day that has passed.
    void given_run(const std::string& nickname, const std::string& moves, int score,
                   const std::string& date = "20241225") {
        const std::string path = nickname == "Ada" ? "player" : "profiles/" + nickname;
        data.write(path + ".json", profile_text(nickname));
        std::string& history = histories_[nickname];
        history += R"({"v":1,"time":"2024-12-25T16:24:00Z","numbers":[1,60,49,97,37,49,70,79,19,6,)"
                   R"(80,56,60,44,33,80,51,88,18,19,8],"moves":")" +
                   moves + R"(","score":)" + std::to_string(score) + R"(,"par":10,"daily":)" +
                   date + R"(,"lastDaily":)" + date +
                   R"(,"dayStreak":1,"result":"win",)"
                   R"("wins":1,"losses":0,"streak":1,"bestStreak":1})"
                   "\n";
        data.write(path + ".history/bank.jsonl", history);
    }

    /// Such as "20241225", by the program's clock.
    std::string days_ago(int days) {
        const std::string title = hilo({"today"}).out;
        const auto today = games::date_from_text(title.substr(std::string("Bank It, ").size(), 10));
        return std::to_string(
            games::date_as_number(today.value_or(games::Date()) - std::chrono::days(days)));
    }

    std::string in_terminal(Words words, int columns = 80) {
        words.emplace_back("--color=never");
        return Process(launch(words, columns)).finish().out;
    }

    const Words that_day{"today", "--date", "2024-12-25"};

private:
    std::map<std::string, std::string> histories_;
};

TEST_F(Today, RanksByScoreThenByPointsGivenAwayAndEqualRunsShareARank) {
    given_run("Ada", "HLHLBHBLHHLLLHHLLLHH", 11);
    given_run("Bo", "HLHLBHBLHHLLLHHLLLHL", 11);
    given_run("Cy", "HLHLBHBLHHLLLHHLLLHH", 11);
    given_run("Di", "HLHLBHLLHHLLLHHLLLHH", 10);
    data.write("profiles/ed.json", profile_text("Ed"));

    EXPECT_EQ(in_terminal({"today", "--date=2024-12-25", "--profile=Ada"}),
              R"(Bank It, 2024-12-25, par 10
#  Nickname  Score  Best Moves  Day Streak  Given Away
1  Ada          11          19           1        1.49  ++++$+$+x++x+x++x++x
1  Cy           11          19           1        1.49  ++++$+$+x++x+x++x++x
3  Bo           11          18           1        5.21  ++++$+$+x++x+x++x+++
4  Di           10          20           1        0.00  ++++$+x+x++x+x++x++x
Ties go to the fewest points given away.

hilo 2024-12-25: 11 points, par 10
19 of 20 best moves
)");
    EXPECT_THAT(in_terminal({"today", "--date=2024-12-25", "--profile", "Ed"}), EndsWith(R"(
3  Bo           11          18           1        5.21
4  Di           10          20           1        0.00
Ties go to the fewest points given away.
The marks are hidden.

Ed has not finished that run.
)"));
    EXPECT_EQ(nlohmann::json::parse(hilo({"today", "--date=2024-12-25", "--json"}).out).at(0),
              nlohmann::json::parse(R"(
        {"rank": 1, "nickname": "Ada", "date": "2024-12-25", "score": 11, "par": 10, "bestMoves": 19,
         "givenAway": 1.49, "dayStreak": 1, "moves": "HLHLBHBLHHLLLHHLLLHH"})"));
}

TEST_F(Today, ShowsAsMuchOfThePointsGivenAwayAsDecidedARank) {
    given_run("Ada", "HLHLBLBHHHLLLHHLLLHH", 11);
    given_run("Bo", "HLHLBBBLHHLLLHHLLLHH", 12);
    EXPECT_THAT(hilo(that_day).out, Not(ContainsRegex("[Gg]iven")));

    given_run("Cy", "HLHLBBBLHHLLLHHLLLHH", 11);
    for (const int columns : {40, 70, 80}) {
        const std::string view =
            in_terminal({"today", "--date=2024-12-25", "--profile=Ada"}, columns);
        EXPECT_THAT(view, ContainsRegex("2  Ada [ 0-9]* 1\\.8[0-9]{2}[^0-9].*3  Cy "));
        for (const std::string_view line : text::split(view, '\n')) {
            EXPECT_LE(std::ssize(line), columns) << view;
        }
    }
}

TEST_F(Today, IsEmptyUntilARunIsFinishedAndWritesNothing) {
    EXPECT_EQ(hilo({"today", "--json"}).out, "[]\n");
    EXPECT_THAT(data.files(), testing::IsEmpty());
    given_ada();
    EXPECT_THAT(hilo({"today"}).out,
                ContainsRegex("Nobody has finished.*Ada's run is still to play"));
    hilo({"bank"}, times(19, "b\n"));
    EXPECT_THAT(hilo({"today"}).out, EndsWith("Ada's run is still to finish.\n"));

    EXPECT_THAT(hilo({}, "b\nb\nn\nt\n").out,
                ContainsRegex("run to finish.*run is done.*\n1  Ada +0 .*\nhilo 2"));
}

TEST_F(Today, EndsWithYesterdaysFirstThree) {
    const std::string yesterday = days_ago(1);
    for (int score = 9; const char* nickname : {"Ada", "Bo", "Cy", "Di"}) {
        given_run(nickname, std::string(20, 'H'), score++, yesterday);
    }
    EXPECT_THAT(hilo({"today"}).out,
                EndsWith("NAME.\n\nYesterday: Di 12, Cy 11, Bo 10\nDays won, last 7: Di 1\n"));
    EXPECT_EQ(hilo({"today", "--json"}).out, "[]\n");
    EXPECT_THAT(hilo({"today", "--date", "Yesterday"}).out,
                testing::AllOf(HasSubstr("4  Ada"), Not(HasSubstr("Yesterday"))));
    EXPECT_THAT(hilo({"bank", "--date", "yesterday"}, times(20, "b\n") + "s\n").out,
                ContainsRegex("\\(replay\\).*Day Streak: 0 \\(record 0\\)"));
}

TEST_F(Today, CountsTheDaysWonOfTheSevenBeforeToday) {
    const std::string best = "HLHLBHBLHHLLLHHLLLHH";
    const auto given_day = [&](int days_before, const std::map<std::string, int>& scores) {
        const std::string date = days_ago(days_before);
        for (const auto& [nickname, score] : scores) given_run(nickname, best, score, date);
    };
    given_day(8, {{"Ada", 9}, {"Bo", 1}});
    given_day(0, {{"Ada", 9}, {"Bo", 1}});
    given_day(2, {{"Ada", 9}});
    EXPECT_THAT(hilo({"today"}).out, Not(HasSubstr("Days won"))) << "too old, today, and alone";

    given_day(7, {{"Ada", 1}, {"Di", 9}});
    EXPECT_THAT(hilo({"today"}).out, EndsWith("NAME.\n\nDays won, last 7: Di 1\n"));

    given_day(6, {{"Ada", 1}, {"Cy", 9}, {"Di", 9}});
    given_day(5, {{"Cy", 9}});
    given_run("Di", "HLHLBHBLHHLLLHHLLLHL", 9, days_ago(5));  // which gives more away
    given_day(4, {{"Ada", 1}, {"Ed", 9}});
    given_day(3, {{"Ada", 1}, {"Bo", 9}});
    EXPECT_THAT(hilo({"today"}).out, EndsWith("\nDays won, last 7: Cy 2, Di 2, Bo 1, Ed 1\n"));
    given_day(1, {{"Ada", 1}, {"Ed", 9}});
    EXPECT_THAT(hilo({"today"}).out, EndsWith("\nDays won, last 7: Cy 2, Di 2, Ed 2\n"));
    EXPECT_THAT(hilo({"today", "--date=yesterday"}).out, Not(HasSubstr("Days won")));
}

TEST_F(Today, TheWeeksLinesDropNobodyFromATie) {
    const std::string yesterday = days_ago(1);
    for (const char* nickname : {"Ada", "Bo", "Cy", "Di"}) {
        given_run(nickname, std::string(20, 'H'), 9, yesterday);
    }
    given_run("Ab", std::string(20, 'H'), 8, yesterday);
    EXPECT_THAT(hilo({"today"}).out, EndsWith("\nYesterday: Ada 9, Bo 9, Cy 9, Di 9\n"
                                              "Days won, last 7: Ada 1, Bo 1, Cy 1, Di 1\n"));

    for (int pupil = 10; pupil < 36; ++pupil) {
        given_run("Pupil " + std::to_string(pupil), std::string(20, 'H'), 9, yesterday);
    }
    EXPECT_THAT(in_terminal({"today"}, 40), EndsWith(R"(
Yesterday: Ada 9, Bo 9, Cy 9, Di 9,
  Pupil 10 9, Pupil 11 9 and 24 more
Days won, last 7: Ada 1, Bo 1, Cy 1,
  Di 1, Pupil 10 1, Pupil 11 1
  and 24 more
)"));
}

TEST_F(Today, EqualPlayersAreListedInThePickersOrderEverywhere) {
    for (const char* nickname : {"Mia", "Zoe", "adam", "Émile"}) {
        given_run(nickname, "HLHLBHBLHHLLLHHLLLHH", 11, days_ago(1));
    }
    EXPECT_THAT(hilo({"today"}).out, EndsWith("Yesterday: adam 11, Émile 11, Mia 11, Zoe 11\n"
                                              "Days won, last 7: adam 1, Émile 1, Mia 1, Zoe 1\n"));
    const auto in_order = ContainsRegex("adam.*Émile.*Mia.*Zoe");
    EXPECT_THAT(hilo({"today", "--date=yesterday"}).out, in_order);
    EXPECT_THAT(hilo({"profiles"}).out, in_order);
}

TEST_F(Today, AStrayCopyOfAProfileTakesNoPart) {
    const auto copy_profile = [&](const std::string& from, const std::string& to) {
        data.write(to + ".json", data.read(from + ".json"));
        data.write(to + ".history/bank.jsonl", data.read(from + ".history/bank.jsonl"));
    };
    given_run("Ada", std::string(20, 'H'), 9, days_ago(1));
    copy_profile("player", "profiles/backup");
    const Finished alone = hilo({"today"});
    EXPECT_THAT(alone.out, EndsWith("\nYesterday: Ada 9\n")) << "and no day is won";
    EXPECT_THAT(alone.err, HasSubstr("backup.json has the same nickname as player.json."));
    EXPECT_EQ(alone.status, 0);

    given_run("Bo", std::string(20, 'H'), 10, days_ago(1));
    hilo({"profiles", "rename", "Bo", "Cy"});
    copy_profile("profiles/Bo", "profiles/Bo - Copy");
    const Finished renamed = hilo({"today"});
    EXPECT_THAT(renamed.out, EndsWith("\nYesterday: Cy 10, Ada 9\nDays won, last 7: Cy 1\n"));
    EXPECT_THAT(renamed.err, HasSubstr("Bo - Copy.json has the same nickname as Bo.json."));
    EXPECT_THAT(renamed.err, HasSubstr("backup.json has the same nickname as player.json."));
    EXPECT_EQ(renamed.err, hilo({"profiles"}).err);
    EXPECT_EQ(nlohmann::json::parse(hilo({"today", "--date=yesterday", "--json"}).out).size(), 2U);
}

TEST_F(Today, ANarrowWindowKeepsEachNicknameWithItsFigure) {
    for (const char* nickname : {"Ada", "Mary Ann of the very long name", "שרה"}) {
        given_run(nickname, std::string(20, 'H'), 9, days_ago(1));
    }
    EXPECT_THAT(in_terminal({"today"}, 40),
                EndsWith("\nDays won, last 7: Ada 1,\n  Mary Ann of the ver~ 1, שרה\u200E 1\n"));
}

TEST_F(Today, ADamagedProfileIsReportedAndTheRestAreListed) {
    given_run("Ada", "HLHLBHBLHHLLLHHLLLHH", 11);
    data.write("profiles/bo.json", "{oops");
    const Finished end = hilo(that_day);
    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.out, HasSubstr("1  Ada"));
    EXPECT_THAT(end.err, HasSubstr("bo.json is damaged"));
}

TEST_F(Today, HasTheRunsOfRelease110) {
    environment["HILO_DATA_DIR"] = HILO_SOURCE_DIR "/tests/released/1.1.0/data";
    const auto table = nlohmann::json::parse(hilo({"today", "--date=2024-02-29", "--json"}).out);
    ASSERT_EQ(table.size(), 2U);
    EXPECT_THAT(table.dump(), HasSubstr(R"("dayStreak":2,)"));
    EXPECT_EQ(nlohmann::json::parse(hilo({"stats", "--json"}).out)["bank"]["bestDayStreak"], 3);
}

TEST_F(Today, ARunGoesOnAfterASwitchOfProfile) {
    given_ada();
    EXPECT_THAT(hilo({"bank"}, times(6, "h\n") + "m\n7\nn\nBo\nb\nm\n7\nAda\nb\n").out,
                ContainsRegex("Playing as Bo.*Turn 1 of.*Playing as Ada.*goes on from turn 7"));
}

TEST_F(Today, AReplayIsPractice) {
    given_ada();
    const auto before = data.files();
    EXPECT_THAT(hilo({"bank", "--date", "2024-02-28"}, times(20, "b\n")).out,
                ContainsRegex(
                    "Current Number: 77\n.*hilo 2024-02-28: 0 points, par 27\n.*\n\\(replay\\)\n"));
    EXPECT_EQ(data.files(), before);

    const std::string today = hilo({"today"}).out.substr(std::string("Bank It, ").size(), 10);
    EXPECT_THAT(hilo({"bank", "--date", today}).err,
                HasSubstr("a day before today, which is " + today));
}

TEST_F(Today, AMoveThatStaysUnsavedIsWarnedOfAndExitsWith1) {
    given_ada();
    create_directories(data / "player.history/bank.unfinished/in the way");
    const Finished unfinished = hilo({"bank"}, "h\n");
    EXPECT_EQ(unfinished.status, 1);
    EXPECT_THAT(unfinished.out, HasSubstr("Turn 2 of"));
    EXPECT_THAT(unfinished.out, Not(HasSubstr("waits")));
    EXPECT_THAT(unfinished.err, HasSubstr("Your move could not be saved"));

    EXPECT_EQ(hilo({"bank"}, times(20, "h\n")).status, 0);
    EXPECT_THAT(hilo({"today"}).out, HasSubstr("1  Ada"));
}

TEST_F(Today, MovesThatMayNotBeReadAreWarnedOfAndLeftAlone) {
    given_ada();
    hilo({"bank"}, "h\nl\nh\n");
    const auto file = data / "player.history/bank.unfinished";
    permissions(file, std::filesystem::perms::none);
    if (!obey_permissions()) GTEST_SKIP() << "as root, this needs Linux's setpriv";
    const Finished end = hilo({"bank"}, "l\n");
    EXPECT_EQ(end.status, 1);
    EXPECT_EQ(occurrences(end.err, "Permission denied"), 3) << "on opening, moving and leaving";
    EXPECT_EQ(hilo({"today", "--json"}).status, 0) << "it has no use for that file";

    permissions(file, std::filesystem::perms::owner_all);
    EXPECT_THAT(hilo({"bank"}).out, HasSubstr("goes on from turn 4"));
}

TEST_F(Today, TheTotalsIncludeWhatAnotherWindowHasSaved) {
    given_ada();
    for (const char* answers : {"b\nq\n", "q\n"}) {
        remove_all(data / "player.history");
        Process waiting(launch({"bank"}));
        waiting.read_until("> ");
        waiting.answer("m\n");
        hilo({"bank", "--save", "--seed", "42"}, times(20, "b\n"));
        waiting.send(answers);
        EXPECT_THAT(waiting.finish().out,
                    EndsWith("Bank It\nWins: 0\nLosses: 1\nBest Streak: 0\nBest Score: 0\n"));
    }
}

TEST_F(Today, AHistoryThatIsDamagedMeanwhileIsNamedOnOpeningAGameAndOnLeaving) {
    given_ada();
    Process waiting(launch({}));
    waiting.read_until("> ");
    data.write("player.history/bank.jsonl", "{\n}\n");
    waiting.send("b\nq\n");
    EXPECT_EQ(occurrences(waiting.finish().err, "bank.jsonl cannot be read"), 2);
}

TEST_F(Today, ADamagedHistoryIsNamedWhenFirstMetAndOnLeavingIfItStillIs) {
    given_ada();
    data.write("player.history/bank.jsonl", "{\n}\n");
    EXPECT_EQ(occurrences(hilo({}, "1\nh\nm\n2\nm\n1\nq\n").err, "bank.jsonl cannot be read"), 2);

    Process game(launch({"play"}));
    game.read_until("> ");
    data.write("player.history/bank.jsonl", "");
    EXPECT_EQ(occurrences(game.finish().err, "bank.jsonl cannot be read"), 1);
}

TEST_F(Today, DamageThatASaveMeetsIsNamedAndSoIsDamageThatComesBack) {
    given_ada();
    Process game(launch({"play"}));
    game.read_until("> ");
    for (const char* history : {"{\n}\n", "", "{\n}\n"}) {
        data.write(calls_file, history);
        game.answer("h\n");
    }
    EXPECT_EQ(occurrences(game.finish().err, "higher-lower.jsonl cannot be read"), 2);
}

TEST_F(Today, ARunGoesOnUnsavedIfANewcomerTakesTheProfilesPlace) {
    given_ada();
    Process ada(launch({"bank"}));
    ada.read_until("> ");
    ada.answer("b\n");
    hilo({"profiles", "delete", "Ada", "--yes"});
    hilo({"bank"}, "Bob\n" + times(20, "h\n"));
    const auto bobs = data.files();

    EXPECT_THAT(ada.answer("b\n"), HasSubstr("Turn 3 of"));
    ada.send(times(18, "b\n") + "n\nhistory\ntoday\n");
    const Finished end = ada.finish();
    EXPECT_THAT(end.out, HasSubstr("Final Score: 0\n"));
    EXPECT_THAT(end.out, Not(HasSubstr("Daily run"))) << "Bob's history is not hers";
    EXPECT_EQ(occurrences(end.out, "\nhilo 2"), 1) << "Bob's lines to share are not hers";
    EXPECT_THAT(end.err, HasSubstr(R"(now has the nickname "Bob")"));
    EXPECT_EQ(end.status, 1);
    EXPECT_EQ(data.files(), bobs);
}

TEST_F(Today, AProfileThatIsGoneGetsOneWarningAtAnyMove) {
    for (const int moves_before : {5, 19}) {
        remove_all(data / "player.history");
        given_ada();
        Process game(launch({"bank"}));
        game.read_until("> ");
        for (int move = 0; move < moves_before; ++move) game.answer("b\n");
        remove(data / "player.json");
        game.answer("b\n");
        given_ada();
        const Finished end = game.finish();
        EXPECT_EQ(occurrences(end.err, "Warning:"), 1) << end.err;
        EXPECT_THAT(end.err, HasSubstr("could not be saved"));
    }
}

TEST_F(Today, FindsARunBehindAnyAmountOfJunk) {
    given_run("Ada", "HLHLBHBLHHLLLHHLLLHH", 11);
    const char* history = "player.history/bank.jsonl";
    data.write(history, data.read(history) + '\n' + std::string(300'000, 'x'));
    const Finished end = hilo(that_day);
    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.out, HasSubstr("1  Ada"));
    EXPECT_THAT(end.err, HasSubstr("Skipped 1 line"));
}

TEST_F(Today, TheMenusTableHasARunThatCanBeSavedByNow) {
    given_ada();
    hilo({"bank"}, times(19, "b\n"));
    Process game(launch({"bank"}));
    game.read_until("> ");
    data.write("player.json", "{oops");
    game.answer("b\n");
    game.answer("n\n");
    given_ada();
    EXPECT_THAT(game.answer("t\n"), HasSubstr("1  Ada"));
}

TEST_F(Today, TheTableIsAtEveryPromptOfBankItAndOfNoOtherGame) {
    given_ada();
    const std::string out = hilo({"bank"}, "b\nt\n" + times(19, "b\n") + "today\ny\nT\n").out;
    EXPECT_THAT(out, ContainsRegex("Turn 2 of.*still to finish.\n\nTurn 2 of.*T shows today's table"
                                   ".*\n1  Ada.*Play another run.*Turn 1 of.*\n1  Ada.*Turn 1 of"));
    EXPECT_THAT(out, Not(HasSubstr("Invalid")));
    EXPECT_THAT(hilo({"play"}, "t\n").out, HasSubstr("Invalid"));
}

TEST_F(Today, PracticeSaysHowToGetToTheProfiles) {
    const std::string out = hilo({"bank", "--practice"}, "t\nm\nt\n7\n").out;
    EXPECT_EQ(occurrences(out, "To get to them, quit and start \"hilo\" by itself."), 3);
}

TEST_F(Today, AReplayNamesTheCommandForItsDaysTable) {
    const std::string out =
        hilo({"bank", "--date=2024-12-24"}, "t\n" + times(20, "b\n") + "t\nm\nt\n").out;
    EXPECT_EQ(occurrences(out, "\nhilo today --date 2024-12-24\n"), 3);
    EXPECT_THAT(out, Not(HasSubstr("by itself")));
}

TEST_F(Today, WithNoDefaultProfileItAsksWhoYouAre) {
    given_run("Bo", "HLHLBHBLHHLLLHHLLLHH", 11);
    EXPECT_THAT(hilo(that_day).out, EndsWith(" 1\n\nFor your own run, add --profile NAME.\n"));
    data.write("profiles/cy.json", "{oops");
    EXPECT_THAT(in_terminal({"today", "--date=2024-12-25", "--profile=cy"}),
                HasSubstr("hidden.\n"));
}

TEST_F(Today, WithSeveralProfilesAndNoNameItCannotKnowWhoIsLooking) {
    const auto is_adas_own = testing::AllOf(HasSubstr("$"), HasSubstr("hilo 2024-12-25: 11"));
    given_run("Ada", "HLHLBHBLHHLLLHHLLLHH", 11);
    EXPECT_THAT(in_terminal(that_day), is_adas_own);

    data.write("profiles/bo.json", profile_text("Bo"));
    EXPECT_THAT(in_terminal({"today", "--date=2024-12-25", "--profile=Ada"}), is_adas_own);
    const std::string for_anyone = R"(Bank It, 2024-12-25, par 10
#  Nickname  Score  Best Moves  Day Streak
1  Ada          11          19           1

For your own run, add --profile NAME.
)";
    EXPECT_EQ(in_terminal(that_day), for_anyone);
    EXPECT_EQ(hilo(that_day).out, for_anyone);
}

TEST_F(Today, PlainModeHasNoMarksEvenForAFinisher) {
    given_ada();
    const auto has_lines_but_no_marks = testing::AllOf(
        ContainsRegex("par [0-9]+\n[0-9]+ of 20 best moves\n"), Not(ContainsRegex("[$]|marks")));
    EXPECT_THAT(hilo({"bank"}, times(20, "b\n") + "t\n").out, has_lines_but_no_marks);
    EXPECT_THAT(hilo({"bank"}).out, has_lines_but_no_marks);
    EXPECT_THAT(hilo({"today"}).out, has_lines_but_no_marks);
    EXPECT_THAT(in_terminal({"today", "--plain"}), has_lines_but_no_marks);
}

TEST_F(Today, TheLeavingLinesHaveTheFiguresThereAreAndTheRunThatWaits) {
    given_ada();
    EXPECT_THAT(hilo({"bank"}).out, EndsWith("Best Streak: 0\n"));
    given_run("Ada", "HLHLBHBLHHLLLHHLLLHH", 11);
    EXPECT_THAT(hilo({"bank"}, times(8, "b\n")).out,
                EndsWith("Best Score: 11\n\nYour daily run waits at turn 9, for today only.\n"));
    const std::string out = hilo({"bank"}, times(12, "b\n") + "y\nb\n").out;
    const bool won = occurrences(out, "\nPar: 0\n") > 0;  // as on 2026-12-23
    EXPECT_THAT(out,
                HasSubstr(won ? "Wins: 2\nLosses: 0\n" : "Wins: 1\nLosses: 1\nBest Streak: 1\n"));
    EXPECT_THAT(out, EndsWith("Best Score: 11\nDay Streak: 1\n"));
}

TEST_F(Today, TheLeavingLinesLeaveOutARunThatCouldNotBeSaved) {
    given_run("Ada", std::string(20, 'B'), 0, days_ago(1));
    const char* history = "player.history/bank.jsonl";
    data.write(history, data.read(history) + "{\"v\":1}\n");
    const Finished daily = hilo({"bank"}, times(10, "h\nb\n"));
    EXPECT_EQ(daily.status, 1);
    const std::string on_the_disk =
        "Wins: 1\nLosses: 0\nBest Streak: 1\n"
        "Best Score: 0\nDay Streak: 1\n\nYour daily run waits at turn 20, for today only.\n";
    EXPECT_THAT(daily.out, EndsWith(on_the_disk));
    EXPECT_THAT(hilo({"bank", "--save", "--seed=42"}, times(10, "h\nb\n")).out,
                EndsWith(on_the_disk));
}

TEST_F(Today, PracticeLeavesWithItsBestScore) {
    EXPECT_THAT(hilo({"bank", "--seed=42"}, "h\n" + times(19, "b\n")).out,
                EndsWith("Best Score: 1\n"));
}

}  // namespace
}  // namespace hilo::test
