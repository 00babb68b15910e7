#include "app/command_line.hpp"

#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "text/unicode.hpp"

namespace hilo::app {
namespace {

using Words = std::vector<std::string>;

games::PlayOptions play_options(const Words& words) {
    return parse_command_line(words).play;
}

std::string complaint_about(const Words& words) {
    try {
        std::ignore = parse_command_line(words);
        return "accepted";
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
}

TEST(CommandLine, TakesOptionsOnEitherSideOfTheCommand) {
    const Request request =
        parse_command_line({"--profile", "play", "stats", "--data-dir=/x", "--plain"});
    EXPECT_EQ(request.command, Command::Stats);
    EXPECT_EQ(request.profile, "play");
    EXPECT_EQ(request.data_dir, "/x");
    EXPECT_TRUE(request.preferences.plain);
}

TEST(CommandLine, LeavesTheProgramsNameToWhoeverPrintsAMistake) {
    EXPECT_EQ(complaint_about({"--colour"}), "The following argument was not expected: --colour");
}

TEST(CommandLine, OfARepeatedOptionTheLastHolds) {
    EXPECT_EQ(play_options({"--seed", "1", "--seed", "42"}).seed, 42U);
    EXPECT_EQ(parse_command_line({"history", "--format=jsonl", "--format=CSV"}).format,
              Format::Csv);
}

TEST(CommandLine, ReadsNumbersAsDecimal) {
    EXPECT_EQ(play_options({"--seed", "010"}).seed, 10U);
    EXPECT_EQ(play_options({"--seed", "18446744073709551615"}).seed, 18446744073709551615U);
    EXPECT_THAT(play_options({"guess", "--min", "-5", "--numbers", "-5, 010"}).numbers,
                testing::ElementsAre(-5, 10));
}

TEST(CommandLine, RepeatableGamesArePracticeUnlessSaved) {
    EXPECT_FALSE(play_options({"play"}).practice);
    EXPECT_TRUE(play_options({"play", "--seed", "0"}).practice);
    EXPECT_TRUE(play_options({"play", "--numbers", "1"}).practice);
    EXPECT_FALSE(play_options({"play", "--numbers", "1", "--save"}).practice);
}

TEST(CommandLine, ValuesOverrideALevelOneByOne) {
    const auto options = play_options({"guess", "--level", "expert", "--min", "500"});
    EXPECT_EQ(games::guess::challenge_from(options.settings),
              (Challenge{Range(500, 1000), Attempts(9)}));
}

TEST(CommandLine, ANicknameIsNeverSyntax) {
    for (const char* name : {"stats", "[a,b]", "{}", "++", "a=b", "-x", "--help"}) {
        const auto nickname = parse_command_line({"profiles", "create", "--", name}).nickname;
        EXPECT_EQ(nickname ? nickname->text() : "", name);
        EXPECT_EQ(text::trim(parse_command_line({"stats", "--profile", name}).profile.value_or("")),
                  name);
    }
}

TEST(CommandLine, HelpIsACommandToo) {
    EXPECT_THAT(parse_command_line({"help"}).text, testing::HasSubstr("--coach"));
    for (const Words& words : {Words{"--help"}, {"-h"}, {"profiles", "create", "--help"}}) {
        EXPECT_EQ(parse_command_line(words).text, parse_command_line({"help"}).text);
    }
}

TEST(CommandLine, TheVersionIsOneLineWithAnyCommand) {
    for (const Words& words : {Words{"--version"}, {"stats", "--version"}}) {
        EXPECT_THAT(parse_command_line(words).text,
                    testing::MatchesRegex("hilo [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    }
}

TEST(CommandLine, ACommandsOwnOptionsMayComeBeforeIt) {
    const Request history = parse_command_line({"--game=guess", "--format=csv", "history"});
    EXPECT_EQ(history.game, &games::guess::game());
    EXPECT_EQ(history.format, Format::Csv);
    EXPECT_TRUE(parse_command_line({"--json", "today"}).json);
    EXPECT_TRUE(parse_command_line({"--yes", "profiles", "delete", "Bob"}).confirmed);
    EXPECT_EQ(play_options({"--seed", "42", "bank"}).seed, 42U);
}

TEST(CommandLine, HelpHasTheCommandsFirstAndNothingOfTheParser) {
    const std::string help = parse_command_line({"--help"}).text;
    EXPECT_THAT(help, testing::ContainsRegex("Commands:\n  play .*\n  --practice +play from zero"));
    EXPECT_THAT(help,
                testing::Not(testing::ContainsRegex("Excludes|Subcommand|SUBCOMMAND|[^\n]{81}")));
}

TEST(CommandLine, AMistakeIsNamed) {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"paly"}, "not expected: paly"},
        {{"--colour"}, "not expected: --colour"},
        {{"--seed"}, "--seed: 1 required"},
        {{"--data-dir=", "play"}, "--data-dir= needs a value"},
        {{"--coach=no"}, "coach was given a disallowed"},
        {{"--seed", "-1"}, "--seed needs a whole number from 0 to 18446744073709551615"},
        {{"--seed", "18446744073709551616"}, "--seed needs a whole number"},
        {{"--color", "pink"}, "pink not in {always,auto,never}"},
        {{"--data-dir", ""}, "--data-dir needs a folder"},
        {{"--practice", "--save"}, "excludes"},
        {{"play", "now"}, "not expected: now"},
        {{"play", "--level", "expert"}, "\"play\" does not take --level"},
        {{"play", "--numbers", "1,,2"}, "--numbers needs a whole number"},
        {{"play", "--numbers", "101"}, "from 0 to 100"},
        {{"guess", "--numbers", "11"}, "from 1 to 10"},
        {{"guess", "--min", "10"}, "--min (10) must be below --max (10)"},
        {{"guess", "--max", "1000000001"}, "to 1000000000"},
        {{"guess", "--attempts", "65"}, "from 1 to 64"},
        {{"bank", "--date", "2026-02-30"}, "--date needs a day such as"},
        {{"today", "--date", "20261224"}, "--date needs a day such as"},
        {{"bank", "--date", "9999-12-31"}, "a day before today"},
        {{"bank", "--date", "2024-01-01", "--seed", "1"}, "excludes"},
        {{"bank", "--date", "2024-01-01", "--numbers", "1"}, "excludes"},
        {{"bank", "--date", "2024-01-01", "--save"}, "excludes"},
        {{"play", "--date", "2024-01-01"}, "\"play\" does not take --date"},
        {{"guess", "--attempts", "0"}, "from 1 to 64"},
        {{"guess", "--level", "hard"}, "hard not in"},
        {{"stats", "--coach"}, "\"stats\" does not take --coach"},
        {{"history", "--format", "bogus", "--format", "csv"}, "bogus not in"},
        {{"--numbers", "bogus", "--numbers", "5"}, "bogus"},
        {{"--data-dir", "", "--data-dir", "games"}, "--data-dir needs a folder"},
        {{"--seed", "x", "--seed", "42"}, "--seed needs a whole number"},
        {{"history", "--json"}, "\"history\" does not take --json"},
        {{"history", "--last", "0"}, "--last needs a whole number from 1"},
        {{"history", "--game", "play"}, "play not in"},
        {{"history", "--last", "5", "--all"}, "excludes"},
        {{"profiles", "--yes"}, "\"profiles\" does not take --yes"},
        {{"profiles", "rename", "Ada"}, "NEW is required"},
        {{"profiles", "create", " "}, "1 to 40 characters"},
        {{"profiles", "remove", "Ada"}, "not expected"},
    };
    for (const auto& [words, complaint] : cases) {
        EXPECT_THAT(complaint_about(words), testing::HasSubstr(complaint));
    }
}

}  // namespace
}  // namespace hilo::app
