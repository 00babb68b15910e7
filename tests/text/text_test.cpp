#include <cstdint>
#include <string>

#include <gmock/gmock.h>

#include "text/display.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace hilo::text {
namespace {

using namespace std::string_literals;

TEST(Encoding, ReadsUtf16InBothOrdersWithSurrogatePairs) {
    EXPECT_EQ(to_utf8("\xFF\xFE\xEB\x00\x3C\xD8\xB2\xDF"s), "ë🎲");
    EXPECT_EQ(to_utf8("\xFE\xFF\x00\xEB\xD8\x3C\xDF\xB2"s), "ë🎲");
}

TEST(Encoding, BrokenUtf16IsRefused) {
    EXPECT_EQ(to_utf8("\xFF\xFE\x3C\xD8"s), std::nullopt);  // half a pair
    EXPECT_EQ(to_utf8("\xFF\xFEz\0z"s), std::nullopt);      // half a unit
}

TEST(Encoding, FindsTheFirstByteThatIsNotText) {
    EXPECT_EQ(find_non_text("Zoë \uFFFD"), std::nullopt);
    EXPECT_EQ(find_non_text("Zo\xEB"), 2U);
    EXPECT_EQ(find_non_text("Z\0o"s), 1U);
}

TEST(Characters, TrimKnowsEveryKindOfSpace) {
    EXPECT_EQ(trim("\uFEFF \t\u00A0a b\u3000\r"), "a b");
    EXPECT_EQ(trim("  "), "");
}

TEST(Characters, AGraphemeIsWhatAReaderSeesAsOne) {
    EXPECT_THAT(graphemes("e\u0308👩\u200D🚀🇳🇿🇯🇵x"),
                testing::ElementsAre("e\u0308", "👩\u200D🚀", "🇳🇿", "🇯🇵", "x"));
}

TEST(Characters, FoldIgnoresCaseAndNormalisation) {
    EXPECT_EQ(fold("ZOË"), fold("zoe\u0308"));
    EXPECT_EQ(fold("Straße"), fold("STRASSE"));
    EXPECT_NE(fold("Zoë"), fold("Zoe"));
}

TEST(Characters, FoldLeavesEndlessAccentsAlone) {
    std::string accents = "A";
    for (int i = 0; i < 300; ++i) accents += "\u0301\u0316";
    EXPECT_EQ(fold(accents), accents);
}

TEST(Display, PrintableDisarmsControlsAndKeepsEmoji) {
    EXPECT_EQ(printable("\x1b[2J\a\n\x7f\xC2\x9B\xFF"), "?[2J?????");
    EXPECT_EQ(printable(encode(std::u32string{0x202E, U'x', 0x2066})), "?x?");
    EXPECT_EQ(printable("👩\u200D🚀 {}"), "👩\u200D🚀 {}");
}

TEST(Display, MeasuresInColumns) {
    EXPECT_EQ(width("Zoe\u0308 李"), 6);
    EXPECT_EQ(shorten("李李李", 6, "…"), "李李李");
    EXPECT_EQ(shorten("李李李", 5, "…"), "李李…");
    EXPECT_EQ(shorten("李李李", 4, "…"), "李…");
}

TEST(Numbers, AreDecimalDigitsWithOneSign) {
    for (const char* five : {"5", "+5", "05"}) EXPECT_EQ(parse_integer<int>(five), 5) << five;
    EXPECT_EQ(parse_integer<int>("010"), 10);
    for (const char* bad : {"", "+", "+-5", "++5", "5 5", "3.5", "1e2", "0x5", "99999999999"}) {
        EXPECT_EQ(parse_integer<int>(bad), std::nullopt) << bad;
    }
    EXPECT_EQ(parse_integer<std::uint64_t>("-1"), std::nullopt);
}

TEST(Numbers, BoundsAreIncluded) {
    EXPECT_EQ(parse_integer("1", 1, 10), 1);
    EXPECT_EQ(parse_integer("10", 1, 10), 10);
    EXPECT_EQ(parse_integer("0", 1, 10), std::nullopt);
    EXPECT_EQ(parse_integer("11", 1, 10), std::nullopt);
}

TEST(Numbers, SharesRoundHalvesUpAndDoNotOverflow) {
    EXPECT_EQ(per_mille(25, 37), 676);
    EXPECT_EQ(per_mille(1, 16), 63);
    EXPECT_EQ(per_mille(std::int64_t{1} << 53, std::int64_t{1} << 54), 500);
}

}  // namespace
}  // namespace hilo::text
