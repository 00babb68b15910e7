#include <numeric>

#include <nlohmann/json.hpp>

#include "program.hpp"

namespace hilo::test {
namespace {

class Reports : public Program {};

TEST_F(Reports, StatsAsJsonHasEveryKey) {
    given_ada(23, 11, 8);
    hilo({"play", "--save", "--numbers", "47,61,50,7"}, "h\nh\nl\n");

    EXPECT_EQ(nlohmann::json::parse(hilo({"stats", "--json"}).out), nlohmann::json::parse(R"({
        "nickname": "Ada",
        "higherLower": {"wins": 25, "losses": 12, "winPercentage": 67.6, "currentStreak": 1,
                        "bestStreak": 8, "recordedRounds": 3, "bestCalls": 2,
                        "expectedWins": 1.42, "luck": 0.58},
        "guess": {"wins": 0, "losses": 0, "winPercentage": null, "currentStreak": 0,
                  "bestStreak": 0},
        "bank": {"wins": 0, "losses": 0, "winPercentage": null, "currentStreak": 0, "bestStreak": 0,
                 "bestScore": 0, "averageScore": null, "averagePar": null, "dayStreak": 0,
                 "bestDayStreak": 0, "bestMoves": 0}})"));
}

TEST_F(Reports, NeverPromptOrWrite) {
    for (const char* command : {"stats", "history"}) {
        const Finished end = hilo({command}, "Ada\n");
        EXPECT_EQ(end.status, 1);
        EXPECT_THAT(end.err, HasSubstr("no profile yet"));
    }
    EXPECT_EQ(hilo({"profiles", "--json"}).out, "[]\n");
    given_ada();
    for (const char* command : {"stats", "history", "profiles"}) {
        EXPECT_EQ(hilo({command}).status, 0);
    }
    EXPECT_THAT(data.files(), testing::ElementsAre(testing::Key("player.json")));
}

TEST_F(Reports, HistoryShowsTheLatestRoundsOldestFirst) {
    given_ada();
    std::vector<std::string> lines;
    for (int wins = 1; wins <= 25; ++wins) {
        lines.push_back(replaced(call_line, ":26", ":" + std::to_string(wins)) + "\n");
    }
    const auto from = [&](int first) {
        return std::accumulate(lines.begin() + first, lines.end(), std::string());
    };
    data.write(calls_file, from(0));
    const auto exported = [&](Words options) {
        options.insert(options.end(), {"history", "--format=jsonl", "--game=higher-lower"});
        return hilo(options).out;
    };

    EXPECT_EQ(exported({}), from(0));
    EXPECT_EQ(exported({"--last", "2"}), from(23));
    EXPECT_EQ(exported({"--last", "99"}), from(0));
    EXPECT_EQ(exported({"--all"}), from(0));
}

TEST_F(Reports, AnExportHasEveryRoundThatTheStatisticsCount) {
    given_ada();
    hilo({"play"}, times(45, "h\n"));
    hilo(always_five, times(3, "5\n"));
    hilo({"bank"}, times(20, "b\n"));
    const Finished csv = hilo({"history", "--format=csv"});
    const Finished jsonl = hilo({"history", "--format=jsonl"});
    EXPECT_EQ(csv.err + jsonl.err, "");
    EXPECT_EQ(occurrences(csv.out, "\n"), 1 + 49);
    EXPECT_EQ(occurrences(jsonl.out, "\n"), 49);

    const auto stats = nlohmann::json::parse(hilo({"stats", "--json"}).out);
    for (const auto& [game, key] : std::map<std::string, std::string>{
             {"higher-lower", "higherLower"}, {"guess", "guess"}, {"bank", "bank"}}) {
        const int rounds = stats[key]["wins"].get<int>() + stats[key]["losses"].get<int>();
        EXPECT_EQ(occurrences(csv.out, '\n' + game + ",1,"), rounds) << game;
        EXPECT_EQ(occurrences(jsonl.out, R"({"game":")" + game + R"(","v":1,)"), rounds) << game;
    }
    EXPECT_EQ(occurrences(hilo({"history", "--format=jsonl", "--last=2"}).out, "\n"), 2 + 2 + 1);
}

TEST_F(Reports, CsvHasEveryGamesColumnsUnlessOneGameIsNamed) {
    given_ada();
    data.write(calls_file, call_line);
    data.write(guesses_file, guess_line);

    EXPECT_EQ(hilo({"history", "--format", "csv"}).out,
              "game,v,time,previous,next,guess,min,max,attempts,secret,guesses,numbers,moves,score,"
              "par,daily,lastDaily,dayStreak,result,wins,losses,streak,bestStreak,nickname\n"
              "higher-lower,1,2026-12-25T10:15:00Z,47,61,higher,,,,,,,,,,,,,win,26,12,4,8,Ada\n"
              "guess,1,2026-12-25T10:16:00Z,,,,1,10,3,4,10 3 5,,,,,,,,loss,2,1,0,2,Ada\n");
    EXPECT_EQ(hilo({"history", "--format", "csv", "--game", "higher-lower"}).out,
              "v,time,previous,next,guess,result,wins,losses,streak,bestStreak\n"
              "1,2026-12-25T10:15:00Z,47,61,higher,win,26,12,4,8\n");
}

TEST_F(Reports, AnExportsNicknameStaysText) {
    data.write(calls_file, call_line);
    const std::map<std::string, std::string> cells{{"Zoë 李", "Zoë 李"},
                                                   {"Anne-Marie", "Anne-Marie"},
                                                   {"Bo, \"B\"", R"("Bo, ""B""")"},
                                                   {"=1+1", "'=1+1"},
                                                   {" -A1", "' -A1"},
                                                   {"＠me", "'＠me"},
                                                   {"+1;2", "\"'+1;2\""},
                                                   {"a\n\x1b\u202E\u202C", "a????"}};
    for (const auto& [nickname, cell] : cells) {
        const nlohmann::json profile{
            {"nickname", nickname}, {"wins", 0}, {"losses", 0}, {"bestStreak", 0}};
        data.write("player.json", profile.dump());
        EXPECT_THAT(hilo({"history", "--format=csv"}).out, EndsWith(",8," + cell + '\n'));
        const std::string line = hilo({"history", "--format=jsonl"}).out;
        EXPECT_THAT(line, testing::MatchesRegex("[ -~]*,\"nickname\":\"[ -~]*\"[}]\n"));
        EXPECT_EQ(nlohmann::json::parse(line).at("nickname"), nickname);
    }
}

TEST_F(Reports, TheTableHasEveryGameUnlessOneIsNamed) {
    given_ada();
    data.write(calls_file, call_line);
    data.write(guesses_file, guess_line);

    EXPECT_THAT(hilo({"history"}).out, ContainsRegex("47  higher    61.*10 3 5"));
    EXPECT_THAT(hilo({"history", "--game", "guess"}).out, Not(HasSubstr("higher")));
}

TEST_F(Reports, TheTableSaysWhoseRoundsAndHowManyItShows) {
    given_ada();
    data.write(calls_file, times(21, call_line + '\n'));
    const Finished by_default = hilo({"history"});
    EXPECT_THAT(by_default.out,
                StartsWith("History for Ada\nLatest rounds, up to 20 of each game\n\nHigher or"));
    EXPECT_EQ(occurrences(by_default.out, "  higher  "), 20);
    EXPECT_EQ(by_default.err, "");

    const std::string all = hilo({"history", "--all"}).out;
    EXPECT_THAT(all, StartsWith("History for Ada\n\nHigher or"));
    EXPECT_EQ(occurrences(all, "  higher  "), 21);
}

TEST_F(Reports, TheTableKeepsARunsMovesToItself) {
    given_ada();
    hilo({"bank"}, times(20, "b\n"));
    EXPECT_THAT(hilo({"history", "--all"}).out,
                testing::AllOf(HasSubstr("Score  Par  Result\n"), Not(HasSubstr("BB"))));
}

TEST_F(Reports, UnreadableLinesAreCountedInOneWarning) {
    given_ada();
    data.write(calls_file, "\xEF\xBB\xBF\r\ntorn\n" + call_line + "\r\n\n" +
                               std::string(70'000, 'x') + "\n" + call_line);
    data.write(guesses_file, "{}\n");
    for (const Words& command : {Words{"stats"}, {"stats", "--json"}, {"history"}}) {
        const Finished end = hilo(command);
        EXPECT_EQ(end.status, 1);
        EXPECT_THAT(end.err, testing::MatchesRegex("Warning: Skipped 3 lines[^\n]*\n"));
        EXPECT_THAT(end.err,
                    HasSubstr("line 2 of " + (data / calls_file).string() + ": it is cut off"));
    }
    EXPECT_THAT(hilo({"stats"}).out, HasSubstr("(2 of 2)"));
}

TEST_F(Reports, OneThatSkippedMoreThanATornRecordExitsWith1) {
    given_ada();
    hilo({"bank"}, times(20, "b\n"));
    const char* runs_file = "player.history/bank.jsonl";
    const std::string run = data.read(runs_file);
    const std::string torn = run.substr(0, 50) + '\n';
    const std::map<std::string, int> codes{
        {run + torn, 0},
        {torn + run + std::string(200, '\0'), 0},
        {torn + torn + run, 1},
        {nlohmann::json::parse(run).dump(2), 1},
        {replaced(run, "score", "scroe") + run, 1},
        {hilo({"history", "--format=csv"}).out + run, 1},
        {"{" + std::string(70'000, ' ') + run.substr(1) + run, 1}};
    for (const auto& [history, code] : codes) {
        data.write(runs_file, history);
        for (const Words& command :
             {Words{"stats", "--json"}, {"history", "--format=csv"}, {"history"}, {"today"}}) {
            const Finished end = hilo(command);
            EXPECT_EQ(end.status, code) << command.front() << history.substr(0, 99);
            EXPECT_THAT(end.err, HasSubstr("Skipped"));
            EXPECT_NE(end.out, "");
        }
    }
}

TEST_F(Reports, StatsNamesTheLineAtWhichJoinedHistoriesGoBack) {
    given_ada();
    hilo(always_five, times(5, "5\n"));
    hilo({"bank"}, times(20, "b\n"));
    EXPECT_EQ(hilo({"stats"}).err, "");

    const std::string first_machine = data.read(guesses_file);
    remove(data / guesses_file);
    hilo(always_five, times(2, "5\n"));
    data.write(guesses_file, first_machine + data.read(guesses_file));
    const char* runs_file = "player.history/bank.jsonl";
    data.write(runs_file, times(3, data.read(runs_file)));
    for (const Words& command : {Words{"stats"}, {"stats", "--json"}}) {
        const Finished end = hilo(command);
        EXPECT_THAT(end.err, HasSubstr("go back at line 6 of " + shown(data / guesses_file) +
                                       " and at line 2 of " + shown(data / runs_file) + ", as"));
        EXPECT_EQ(end.status, 0);
    }
}

TEST_F(Reports, ALineThatIsGarbledOrRemovedIsNotTakenForAJoin) {
    given_ada();
    const auto with_losses = [](const std::string& count) {
        return replaced(guess_line, "\"losses\":1", "\"losses\":" + count) + '\n';
    };
    data.write(calls_file, times(2, call_line + '\n'));  // whose totals are the profile's
    data.write(guesses_file, with_losses("7") + "garbled\n" + with_losses("9"));
    EXPECT_THAT(hilo({"stats"}).err, Not(HasSubstr("joined")));
    data.write(guesses_file, with_losses("7") + '\n' + with_losses("9"));
    EXPECT_EQ(hilo({"stats"}).err, "");
}

TEST_F(Reports, TheProfileHasTheLastWordOnAStreak) {
    data.write(calls_file, call_line);  // a streak of 4
    given_ada(26, 12, 3);
    EXPECT_THAT(hilo({"stats"}).out, HasSubstr("Current Streak: 3"));
    given_ada(2, 12, 8);
    EXPECT_THAT(hilo({"stats"}).out, HasSubstr("Current Streak: 2"));
}

TEST_F(Reports, TheTableIsInLocalTimeAndExportsInUtc) {
    given_ada();
    data.write(calls_file, call_line);
    environment["TZ"] = "JST-9";
    EXPECT_THAT(hilo({"history"}).out, HasSubstr("2026-12-25 19:15"));
    EXPECT_THAT(hilo({"history", "--format", "csv"}).out, HasSubstr("2026-12-25T10:15:00Z"));
}

TEST_F(Reports, BankItHasItsOwnHistoryTotalsAndDailyRun) {
    given_ada();
    const std::string run = times(20, "b\n");
    EXPECT_THAT(hilo({"bank", "--seed", "42", "--save"}, run + "y\nh\n").out,
                HasSubstr("Final Score: 0\nPar: 11\n"));
    EXPECT_THAT(hilo({}, "b\n" + run + "n\n").out,
                ContainsRegex("run to play.*Day Streak: 1.*run is done"));

    const auto bank = nlohmann::json::parse(hilo({"stats", "--json"}).out)["bank"];
    EXPECT_EQ(bank["wins"].get<int>() + bank["losses"].get<int>(), 2);
    EXPECT_EQ(bank["dayStreak"], 1);
    EXPECT_THAT(hilo({"history", "--game", "bank", "--format", "csv"}).out,
                ContainsRegex("^v,time,numbers,moves,score,par,daily,lastDaily,dayStreak,result,.*"
                              "Z,32 75 42 75 90 99 [ 0-9]*,B{20},0,11,0,0,0,loss,0,1,0,0\n"));
    EXPECT_EQ(data.read("player.json"), profile_text("Ada"));
}

TEST_F(Reports, TheProfilePickerOffersToRebuildAndQQuitsThere) {
    given_ada();
    data.write("profiles/bo.json", "{oops");
    const Finished end = hilo({}, "7\nBo\nq\n1\n");
    EXPECT_THAT(end.out, ContainsRegex("start from zero[^\n]*\n> \n\nThanks for playing!"));
}

}  // namespace
}  // namespace hilo::test
