#include "store/format/record.hpp"

#include <string>
#include <variant>

#include <gtest/gtest.h>

#include "support/samples.hpp"

namespace hilo::store {
namespace {

using test::call_line;
using test::guess_line;
using test::replaced;
using Parsed = std::variant<Record, NoRecord>;

const Record call_record{
    "2026-12-25T10:15:00Z", CallOutcome{47, Call::Higher, 61, Result::Win}, {26, 12, 4, 8}};
const Record guess_record{"2026-12-25T10:16:00Z",
                          GuessRound{classic.challenge, 4, {10, 3, 5}, Result::Loss},
                          {2, 1, 0, 2}};

TEST(Record, IsOneLineOfJson) {
    EXPECT_EQ(json_line(call_record), call_line);
    EXPECT_EQ(json_line(guess_record), guess_line);
    EXPECT_EQ(parse_record(call_line, Game::HigherLower), Parsed(call_record));
    EXPECT_EQ(parse_record(guess_line, Game::Guess), Parsed(guess_record));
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
        EXPECT_EQ(parse_record(line, Game::HigherLower), Parsed(call_record)) << line;
    }
}

TEST(Record, ReadsTheSameWhetherScannedOrParsed) {
    const std::string spaced = replaced(guess_line, ":[10,3,5],", " : [ 10, 3, 5 ] , ");
    EXPECT_EQ(parse_record(spaced, Game::Guess), Parsed(guess_record));
    EXPECT_EQ(parse_record(spaced + " // only the parser knows comments", Game::Guess),
              Parsed(guess_record));

    const std::string largest = replaced(call_line, ":26", ":9007199254740991");
    EXPECT_EQ(json_line(std::get<Record>(parse_record(largest + "//", Game::HigherLower))),
              largest);
}

TEST(Record, TornAnywhereIsUnreadable) {
    for (std::size_t size = 1; size < guess_line.size(); ++size) {
        EXPECT_EQ(parse_record(guess_line.substr(0, size), Game::Guess),
                  Parsed(NoRecord::Unreadable))
            << size;
    }
}

TEST(Record, WithAnImpossibleValueIsUnreadable) {
    for (const std::string& line : {
             guess_line,
             call_line + '\0',
             call_line + std::string(65536, ' '),
             replaced(call_line, "\"v\":1", "\"v\":0"),
             replaced(call_line, "61", "101"),
             replaced(call_line, "\"wins\":26", "\"wins\":-1"),
             replaced(call_line, "\"wins\":26", R"("wins":26,"wins":27)"),
             replaced(call_line, "higher", "sideways"),
             replaced(call_line, "2026-12-25T10:15:00Z", "=1+1"),
             replaced(call_line, "00Z", "00+02:00"),
         }) {
        EXPECT_EQ(parse_record(line, Game::HigherLower), Parsed(NoRecord::Unreadable)) << line;
    }
    for (const std::string& line : {replaced(guess_line, "\"max\":10", "\"max\":0"),
                                    replaced(guess_line, "[10,3,5]", "[]")}) {
        EXPECT_EQ(parse_record(line, Game::Guess), Parsed(NoRecord::Unreadable)) << line;
    }
}

TEST(Record, BlankLinesAndNewerVersionsAreToldApart) {
    EXPECT_EQ(parse_record("\xEF\xBB\xBF \r", Game::Guess), Parsed(NoRecord::Blank));
    EXPECT_EQ(parse_record(R"({"v":2})", Game::Guess), Parsed(NoRecord::NewerVersion));
}

}  // namespace
}  // namespace hilo::store
