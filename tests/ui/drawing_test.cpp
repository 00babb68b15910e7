#include <gmock/gmock.h>

#include "support/styles.hpp"
#include "ui/board.hpp"
#include "ui/number_line.hpp"
#include "ui/style.hpp"

namespace hilo::ui {
namespace {

using test::in_words;
using test::window;

TEST(Wrap, BreaksAtSpacesByDisplayWidthAndKeepsLongWordsWhole) {
    EXPECT_EQ(wrap("李李 b c /a/long/path d\n\n  e\n", 6), "李李 b\nc\n/a/long/path\nd\n\n  e\n");
}

TEST(Wrap, KeepsAPairOfNumbersTogether) {
    EXPECT_EQ(wrap("Best guesses: 266 to 484.", 20), "Best guesses:\n266 to 484.");
    EXPECT_EQ(wrap("chance 3 in 7", 12), "chance\n3 in 7");
}

TEST(Pages, BreakAtABlankLineWhereThereIsOne) {
    EXPECT_THAT(paginate("a\n\nb\nc\nd\ne\nf\n", 3),
                testing::ElementsAre("a\n", "b\nc\nd\n", "e\nf\n"));
}

TEST(Pages, KeepALastLineWithWhatIsBeforeIt) {
    EXPECT_THAT(paginate("a\nb\n\nc\n\nd\n", 4), testing::ElementsAre("a\nb\n", "c\n\nd\n"));
    EXPECT_THAT(paginate("a\n\nb\n\nc\nd\n", 5), testing::ElementsAre("a\n", "b\n\nc\nd\n"));
}

TEST(Wrap, DoesNotCountColours) {
    const std::string painted = Style{.color = true}.line("one two", Tone::Good);
    EXPECT_EQ(wrap(painted, 7), painted);
}

TEST(NumberLine, MarksWhereTheNumberIs) {
    EXPECT_EQ(position_line(window(18), Range(0, 100), 0), "0 ●────────── 100\n");
    EXPECT_EQ(position_line(window(18), Range(0, 100), 50, 10), "0 ─○───●───── 100\n");
    EXPECT_EQ(position_line(window(18), Range(0, 100), 100), "0 ──────────● 100\n");
    EXPECT_EQ(position_line(in_words, Range(0, 100), 100),
              "That is very high on a scale of 0 to 100.\n");
}

TEST(NumberLine, MarksWhatIsStillPossible) {
    EXPECT_EQ(possible_line(window(40), Range(1, 10), Range(4, 7)),
              "1 2 3 4 5 6 7 8 9 10\n"
              "× × ×         × × ××\n");
    EXPECT_EQ(possible_line(window(26), Range(1, 20), Range(7, 14)),
              "1 ······━━━━━━━━······ 20\n"
              "        7 to 14\n");
    EXPECT_EQ(possible_line(window(26), Range(1, 1000), Range(999, 1000)),
              "1 ·················━ 1000\n"
              "              999 to 1000\n");
    EXPECT_EQ(possible_line(in_words, Range(1, 10), Range(4, 7)), "Still possible: 4 to 7.\n");
}

TEST(NumberLine, HoldsTheWidestRange) {
    const Range widest(-Range::limit, Range::limit);
    EXPECT_EQ(possible_line(window(40), widest, Range(0, Range::limit)),
              "-1000000000 ·······━━━━━━━━━ 1000000000\n"
              "                0 to 1000000000\n");
}

}  // namespace
}  // namespace hilo::ui
