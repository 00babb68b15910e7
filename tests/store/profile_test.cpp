#include "store/profile.hpp"

#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "support/samples.hpp"

namespace hilo::store {
namespace {

using test::occurrences;
using test::replaced;
using test::times;

const std::string clean = test::profile_text("Ada", 25, 12, 8);

std::string with_extra(const std::string& member) {
    return replaced(clean, "8\n", "8,\n  " + member + "\n");
}

std::string ascii_as_utf16(const std::string& ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii) bytes += {c, '\0'};
    return bytes;
}

std::string cause_of_refusal(const std::string& bytes) {
    try {
        return "accepted as " + format_profile(parse_profile(bytes));
    } catch (const Malformed& fault) {
        return fault.what();
    }
}

TEST(Profile, IsReadAndWrittenWithExactlyFourKeys) {
    const Profile ada{"Ada", {.wins = 25, .losses = 12, .best_streak = 8}};
    EXPECT_EQ(parse_profile(clean).nickname, ada.nickname);
    EXPECT_EQ(parse_profile(clean).tally, ada.tally);
    EXPECT_EQ(format_profile(ada), clean);
}

TEST(Profile, AsPeopleSaveItReadsLikeTheCleanFile) {
    for (const std::string& variant : std::vector<std::string>{
             R"({"bestStreak":8,"losses":12,"wins":25,"nickname":"Ada"})",
             "{\r\n\t\"nickname\" : \"Ada\",\r\n\"wins\":25,\"losses\":12,\"bestStreak\":8}\r\n",
             "\xEF\xBB\xBF" + clean,
             ascii_as_utf16(clean),
             "// mine\n" + replaced(clean, "25,", "25, /* honest */") + "// end",
             replaced(clean, "wins", "WINS"),
             replaced(clean, "bestStreak", "Best_Streak"),
             replaced(clean, "25", "\"25\""),
             replaced(clean, "25", "25.0"),
         }) {
        EXPECT_EQ(format_profile(parse_profile(variant)), clean) << variant;
    }
}

TEST(Profile, KeepsWhatOthersAdded) {
    const std::string extended = with_extra(R"("a": {
    "wins": [
      0.1,
      null
    ]
  },
  "z": 18446744073709551615)");
    EXPECT_EQ(format_profile(parse_profile(extended)), extended);
}

TEST(Profile, OnlyItsOwnKeysMustBeUnique) {
    EXPECT_EQ(format_profile(parse_profile(with_extra(R"("a": 1, "a": 2)"))),
              with_extra(R"("a": 2)"));
    EXPECT_EQ(parse_profile(with_extra(R"("a": {"wins": 1, "wins": 2})")).tally.wins, 25);
}

TEST(Profile, LoadsANicknameThatThePromptWouldRefuse) {
    EXPECT_EQ(parse_profile(replaced(clean, "Ada", "\\u001b[2J")).nickname, "\x1b[2J");
    EXPECT_EQ(parse_profile(replaced(clean, "Ada", "")).nickname, "");
}

TEST(Profile, LoadsAtEachLimit) {
    EXPECT_EQ(parse_profile(replaced(clean, "25", "9007199254740991")).tally.wins, Tally::limit);
    EXPECT_NO_THROW(std::ignore =
                        parse_profile(with_extra("\"a\":" + times(31, "[") + times(31, "]"))));
    EXPECT_NO_THROW(std::ignore =
                        parse_profile(clean + std::string(max_profile_size - clean.size(), ' ')));
}

TEST(Profile, DamageIsNamedInAPlayersWords) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "it is empty"},
        {" \r\n", "it is empty"},
        {"[]", "it is not one object"},
        {replaced(clean, "8\n", "8,\n"), "a comma too many on line 5"},
        {replaced(clean, "25,", "25"), "on line 4, or a missing comma or quote just before"},
        {replaced(clean, "\"wins\":", "\"wins\""), "a mistake on line 3"},
        {replaced(clean, "\"Ada\"", "'Ada'"), "a mistake on line 2"},
        {replaced(clean, "\"Ada\"", "\"Ada"), "a mistake on line 2"},
        {replaced(clean, "25", ""), "a mistake on line 3"},
        {replaced(clean, "25", "025"), "a mistake on line 3"},
        {replaced(clean, "}", ""), "it ends too early on line 5"},
        {clean + clean, "a mistake on line 7"},
        {replaced(clean, "Ada", "Zo\xEB"), "bytes that are not text on line 2"},
        {clean + '\0', "bytes that are not text on line 7"},
        {ascii_as_utf16(clean).substr(2), "the encoding should be UTF-8"},
        {replaced(clean, "losses", "loses"), "\"losses\" is missing"},
        {with_extra("\"wins\": 1"), "\"wins\" is there twice"},
        {with_extra("\"best_streak\": 1"), "\"bestStreak\" is there twice"},
        {ascii_as_utf16(clean) + 'x', "it starts like UTF-16"},
        {replaced(clean, "\"Ada\"", "7"), "\"nickname\" is not text"},
        {replaced(clean, "25", "null"), "\"wins\" is null"},
        {replaced(clean, "25", "true"), "\"wins\" is true, not a whole number"},
        {replaced(clean, "25", "-1"), "\"wins\" is -1, not a whole number from 0"},
        {replaced(clean, "25", "3.7"), "\"wins\" is 3.7, not a whole number"},
        {replaced(clean, "25", "\"many\""), "\"wins\" is not a whole number"},
        {replaced(clean, "25", "9007199254740992"),
         "not a whole number from 0 to 9007199254740991"},
        {replaced(clean, "25", "1e400"), "a number in it is too large"},
        {with_extra("\"a\":" + times(32, "[") + times(32, "]")), "nested more than 32 deep"},
        {with_extra(times(32, "\"a\":{") + times(32, "}")), "nested more than 32 deep"},
        {std::string(max_profile_size, '['), "nested more than 32 deep"},
        {clean + std::string(max_profile_size, ' '), "larger than 1 MiB"},
    };
    for (const auto& [bytes, cause] : cases) {
        EXPECT_THAT(cause_of_refusal(bytes), testing::HasSubstr(cause));
    }
}

TEST(Profile, IsNeverWrittenTooLargeToReadBack) {
    const Profile deep = parse_profile(
        with_extra("\"a\":" + times(30, "[") + times(20'000, "0,") + "0" + times(30, "]")));
    // Indenting would take it past the limit.
    EXPECT_EQ(occurrences(format_profile(parse_profile(format_profile(deep))), "0,"), 20'000);
    EXPECT_THROW(std::ignore = format_profile({std::string(max_profile_size, 'x')}), Error);
}

}  // namespace
}  // namespace hilo::store
