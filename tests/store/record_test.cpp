#include "store/format/record.hpp"

#include <string>
#include <tuple>

#include <gmock/gmock.h>

#include "store/format/malformed.hpp"
#include "support/samples.hpp"

namespace hilo::store {
namespace {

using test::call_line;
using test::guess_line;
using test::replaced;

const Record call_record{
    "2026-12-25T10:15:00Z", CallOutcome{47, Call::Higher, 61, Result::Win}, {26, 12, 4, 8}};
const Record guess_record{"2026-12-25T10:16:00Z",
                          GuessRound{classic.challenge, 4, {10, 3, 5}, Result::Loss},
                          {2, 1, 0, 2}};

TEST(Record, IsOneLineOfJson) {
    EXPECT_EQ(json_line(call_record), call_line);
    EXPECT_EQ(json_line(guess_record), guess_line);
    EXPECT_EQ(parse_record(call_line, Game::HigherLower), call_record);
    EXPECT_EQ(parse_record(guess_line, Game::Guess), guess_record);
}

TEST(Record, AsCsvHasTheSameKeysInTheSameOrder) {
    EXPECT_EQ(csv_header(Game::HigherLower),
              "v,time,previous,next,guess,result,wins,losses,streak,bestStreak");
    EXPECT_EQ(csv_line(call_record), "1,2026-12-25T10:15:00Z,47,61,higher,win,26,12,4,8");
    EXPECT_EQ(csv_header(Game::Guess),
              "v,time,min,max,attempts,secret,guesses,result,wins,losses,streak,bestStreak");
    EXPECT_EQ(csv_line(guess_record), "1,2026-12-25T10:16:00Z,1,10,3,4,10 3 5,loss,2,1,0,2");
}

TEST(Record, AsOtherToolsWriteItReadsTheSame) {
    for (const std::string& line : {
             "\xEF\xBB\xBF" + call_line + "\r",
             replaced(call_line, "{", R"({"note": {"wins": [0]}, )"),
             replaced(call_line, "47", "47.0"),
             replaced(call_line, "T10:15:00Z", " 10:15:00.000+00:00"),
         }) {
        EXPECT_EQ(parse_record(line, Game::HigherLower), call_record) << line;
    }
}

TEST(Record, ReadsTheSameWhetherScannedOrParsed) {
    const std::string spaced = replaced(guess_line, ":[10,3,5],", " : [ 10, 3, 5 ] , ");
    EXPECT_EQ(parse_record(spaced, Game::Guess), guess_record);
    EXPECT_EQ(parse_record(spaced + " // only the parser knows comments", Game::Guess),
              guess_record);

    const std::string largest = replaced(call_line, ":26", ":9007199254740991");
    EXPECT_EQ(json_line(parse_record(largest + "//", Game::HigherLower).value_or(call_record)),
              largest);
}

void expect_unreadable(const std::string& line, Game game, const std::string& cause) {
    EXPECT_THAT([&] { return parse_record(line, game); },
                testing::ThrowsMessage<Malformed>(testing::HasSubstr(cause)))
        << line;
}

TEST(Record, TornAnywhereIsUnreadable) {
    for (std::size_t size = 1; size < guess_line.size(); ++size) {
        expect_unreadable(guess_line.substr(0, size), Game::Guess, "cut off");
    }
}

TEST(Record, WithAnImpossibleValueIsUnreadable) {
    const auto expect_cause = [](const std::string& from, const std::string& to,
                                 const char* cause) {
        expect_unreadable(replaced(call_line, from, to), Game::HigherLower, cause);
    };
    expect_cause("previous", "last", "\"previous\" is missing");
    expect_cause("}", std::string("}") + '\0', "not one JSON object");
    expect_cause("}", std::string(65536, ' ') + "}", "longer than 64 KiB");
    expect_cause("\"v\":1", "\"v\":0", "\"v\" is 0");
    expect_cause("61", "101", "\"next\" is not a whole number from 0 to 100");
    expect_cause(":26", ":-1", "\"wins\" is not a whole number");
    expect_cause(":26", ":26,\"wins\":27", "\"wins\" is there twice");
    expect_cause("higher", "sideways", "\"guess\" is neither");
    expect_cause("2026-12-25T10:15:00Z", "=1+1", "not a UTC time");
    expect_cause("00Z", "00+02:00", "not a UTC time");
    expect_unreadable(replaced(guess_line, "\"max\":10", "\"max\":0"), Game::Guess, "\"max\"");
    expect_unreadable(replaced(guess_line, "[10,3,5]", "[]"), Game::Guess, "\"guesses\"");
}

TEST(Record, BlankLinesAndNewerVersionsAreNotDamage) {
    EXPECT_EQ(parse_record("\xEF\xBB\xBF \r", Game::Guess), std::nullopt);
    EXPECT_THROW(std::ignore = parse_record(R"({"v":2})", Game::Guess), NewerVersion);
}

}  // namespace
}  // namespace hilo::store
