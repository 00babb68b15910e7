// The store knows no game, so these tests make one up.
#include "store/record.hpp"

#include <string>

#include <gmock/gmock.h>

#include "support/samples.hpp"

namespace hilo::store {
namespace {

using namespace std::chrono_literals;
using test::replaced;
using testing::HasSubstr;

const RecordFormat dice{
    "dice", {"sides", "colour", "throws"}, [](const Record& record) {
        std::ignore =
            record.numbers("throws", Range(1, record.number("sides", Range(2, 20))), Range(1, 3));
        std::ignore = record.word("colour");
    }};

const std::string dice_line =
    R"({"v":1,"time":"2026-12-25T10:15:00Z","sides":6,"colour":"red","throws":[6,1],)"
    R"("result":"win","wins":26,"losses":12,"streak":4,"bestStreak":8})";

const Record dice_record{std::chrono::sys_days(2026y / 12 / 25) + 10h + 15min,
                         {{"sides", 6}, {"colour", "red"}, {"throws", std::vector{6, 1}}},
                         Result::Win,
                         {26, 12, 4, 8}};

std::string fault_in(const std::string& line) {
    const Reading reading = parse_record(line, dice);
    const auto* unreadable = std::get_if<UnreadableLine>(&reading);
    return unreadable != nullptr ? unreadable->cause : "accepted: " + line;
}

TEST(Record, HasTheSameKeysInTheSameOrderAsJsonAndAsCsv) {
    EXPECT_EQ(json_line(dice_record), dice_line + '\n');
    EXPECT_EQ(csv_header(all_keys({&dice})),
              "v,time,sides,colour,throws,result,wins,losses,streak,bestStreak\n");
    EXPECT_EQ(csv_line(all_fields(dice_record), all_keys({&dice})),
              "1,2026-12-25T10:15:00Z,6,red,6 1,win,26,12,4,8\n");
    EXPECT_EQ(all_keys({&dice, &dice}), all_keys({&dice})) << "games may share a key";
}

TEST(Record, AsOtherToolsWriteItReadsTheSame) {
    for (const std::string& line : {
             dice_line,
             "\xEF\xBB\xBF" + dice_line + "\r",
             dice_line + " // a comment",
             replaced(dice_line, "{", R"({"note": {"wins": [0]}, )"),
             replaced(dice_line, ":[6,1]", " : [ 6.0, 1 ] "),
             replaced(dice_line, ":26", ":\"26\""),
             replaced(dice_line, "T10:15:00Z", " 10:15:00.000+00:00"),
         }) {
        EXPECT_EQ(std::get<Record>(parse_record(line, dice)), dice_record) << line;
    }
}

TEST(Record, HoldsTheLargestCountExactly) {
    const std::string largest = replaced(dice_line, ":26", ":9007199254740991");
    EXPECT_EQ(json_line(std::get<Record>(parse_record(largest, dice))), largest + '\n');
}

TEST(Record, TornAnywhereIsUnreadable) {
    for (std::size_t size = 1; size < dice_line.size(); ++size) {
        EXPECT_THAT(fault_in(dice_line.substr(0, size)), HasSubstr("cut off"));
    }
}

TEST(Record, WithAnImpossibleValueIsUnreadable) {
    const auto expect_cause = [](const std::string& from, const std::string& to,
                                 const char* cause) {
        EXPECT_THAT(fault_in(replaced(dice_line, from, to)), HasSubstr(cause));
    };
    expect_cause("sides", "faces", "\"sides\" is missing");
    expect_cause("}", std::string("}") + '\0', "NUL bytes");
    expect_cause("}", ",\"x\":--}", "not one JSON object");
    expect_cause(dice_line, "[" + dice_line + "]", "not one JSON object");
    expect_cause(dice_line, "7", "not one JSON object");
    expect_cause("[6,1]", "[6,[1]]", "\"throws\" has an impossible value");
    expect_cause("[6,1]", R"({"a":6})", "\"throws\" has an impossible value");
    expect_cause("}", ",\"x\":007}", "not one JSON object");
    expect_cause("}", std::string(65536, ' ') + "}", "longer than 64 KiB");
    expect_cause("\"v\":1", "\"v\":0", "\"v\" is 0");
    expect_cause(":6,", ":21,", "\"sides\" is not a whole number from 2 to 20");
    expect_cause(":6,", ":6.5,", "\"sides\" has an impossible value");
    expect_cause("[6,1]", "[7,1]", "\"throws\" is not a possible list");
    expect_cause("[6,1]", "[4294967297]", "\"throws\" has an impossible value");
    expect_cause("[6,1]", test::times(30'000, "[") + test::times(30'000, "]"),
                 "\"throws\" has an impossible");
    expect_cause("\"red\"", "7", "\"colour\" is not a word");
    expect_cause(":26", ":-1", "\"wins\" is -1, not a whole number");
    expect_cause("\"win\"", "\"draw\"", "\"result\" is neither");
    expect_cause("2026-12-25T10:15:00Z", "=1+1", "not a UTC time");
    expect_cause("00Z", "00+02:00", "not a UTC time");
    expect_cause("12-25T10:15:00", "99-99T99:99:99", "not a UTC time");
    expect_cause("12-25", "02-30", "a day that does not exist");
}

TEST(Record, BlankLinesAndNewerVersionsAreNotDamage) {
    EXPECT_TRUE(std::holds_alternative<BlankLine>(parse_record("\xEF\xBB\xBF \r", dice)));
    EXPECT_TRUE(std::holds_alternative<NewerVersion>(parse_record(R"({"v":2})", dice)));
}

}  // namespace
}  // namespace hilo::store
