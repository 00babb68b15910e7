#include "app/command_line.hpp"

#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

namespace hilo::app {
namespace {

using Words = std::vector<std::string>;

template <typename Kind>
Kind parsed_as(const Words& words) {
    return std::get<Kind>(parse_command_line(words).command);
}

std::string complaint_about(const Words& words) {
    try {
        std::ignore = parse_command_line(words);
        return "accepted";
    } catch (const UsageError& error) {
        return error.what();
    }
}

TEST(CommandLine, TakesOptionsOnEitherSideOfTheCommand) {
    const Invocation invocation =
        parse_command_line({"--profile", "play", "stats", "--data-dir=/x", "--plain"});
    EXPECT_TRUE(std::holds_alternative<ShowStats>(invocation.command));
    EXPECT_EQ(invocation.profile.name, "play");
    EXPECT_EQ(invocation.profile.data_dir, "/x");
    EXPECT_TRUE(invocation.preferences.plain);
}

TEST(CommandLine, ReadsNumbersAsDecimal) {
    EXPECT_EQ(parsed_as<Play>({"--seed", "010"}).seed, 10U);
    EXPECT_EQ(parsed_as<Play>({"--seed", "18446744073709551615"}).seed, 18446744073709551615U);
    EXPECT_THAT(parsed_as<Play>({"guess", "--min", "-5", "--numbers", "-5, 010"}).numbers,
                testing::ElementsAre(-5, 10));
}

TEST(CommandLine, RepeatableGamesArePracticeUnlessSaved) {
    EXPECT_FALSE(parsed_as<Play>({"play"}).practice);
    EXPECT_TRUE(parsed_as<Play>({"play", "--seed", "0"}).practice);
    EXPECT_TRUE(parsed_as<Play>({"play", "--numbers", "1"}).practice);
    EXPECT_FALSE(parsed_as<Play>({"play", "--numbers", "1", "--save"}).practice);
}

TEST(CommandLine, ValuesOverrideALevelOneByOne) {
    EXPECT_EQ(parsed_as<Play>({"guess", "--level", "expert", "--min", "500"}).difficulty.challenge,
              (Challenge{Range(500, 1000), Attempts(9)}));
}

TEST(CommandLine, ANicknameIsNeverSyntax) {
    for (const char* name : {"stats", "[a,b]", "{}", "++", "a=b", "-x", "--help"}) {
        EXPECT_EQ(parsed_as<CreateProfile>({"profiles", "create", "--", name}).nickname.text(),
                  name);
        EXPECT_EQ(parse_command_line({"stats", "--profile", name}).profile.name, name);
    }
}

TEST(CommandLine, AMistakeIsNamed) {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"paly"}, "no command \"paly\""},
        {{"--colour"}, "no option \"--colour\""},
        {{"--seed"}, "--seed needs a value"},
        {{"--data-dir=", "play"}, "--data-dir needs a value"},
        {{"--coach=no"}, "--coach takes no value"},
        {{"--seed", "-1"}, "--seed needs a whole number from 0 to 18446744073709551615"},
        {{"--seed", "18446744073709551616"}, "--seed needs a whole number"},
        {{"--color", "pink"}, "auto, always, never"},
        {{"--data-dir", ""}, "--data-dir needs a folder"},
        {{"--practice", "--save"}, "not both"},
        {{"play", "now"}, "does not take \"now\""},
        {{"play", "--level", "expert"}, "\"hilo play\" does not take --level"},
        {{"play", "--numbers", "1,,2"}, "--numbers needs a whole number"},
        {{"play", "--numbers", "101"}, "from 0 to 100"},
        {{"guess", "--numbers", "11"}, "from 1 to 10"},
        {{"guess", "--min", "10"}, "--min (10) must be below --max (10)"},
        {{"guess", "--max", "1000000001"}, "to 1000000000"},
        {{"guess", "--attempts", "65"}, "from 1 to 64"},
        {{"history", "--last", "5", "--all"}, "not both"},
        {{"profiles", "rename", "Ada"}, "missing a name"},
        {{"profiles", "create", " "}, "1 to 40 characters"},
        {{"profiles", "remove", "Ada"}, "create, rename or delete"},
    };
    for (const auto& [words, complaint] : cases) {
        EXPECT_THAT(complaint_about(words), testing::HasSubstr(complaint));
    }
}

}  // namespace
}  // namespace hilo::app
