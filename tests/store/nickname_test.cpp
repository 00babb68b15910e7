#include "store/nickname.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/samples.hpp"

namespace hilo::store {
namespace {

std::string stem_of(const std::string& typed) {
    const auto nickname = Nickname::parse(typed);
    return nickname ? nickname->file_stem() : "(refused)";
}

TEST(Nickname, HasOneToFortyCodePointsAfterTrimming) {
    EXPECT_TRUE(Nickname::parse("  " + test::times(40, "🎲") + "\r"));
    EXPECT_FALSE(Nickname::parse(test::times(41, "a")));
    EXPECT_FALSE(Nickname::parse(" \u3000 "));
}

TEST(Nickname, InvisibleCharactersMakeNeitherANameNorADifference) {
    for (const char* invisible : {"\u200B", "\u00AD", "\u3164", "\u2060 \u200D", "\uFE0F"}) {
        EXPECT_FALSE(Nickname::parse(invisible)) << invisible;
        EXPECT_TRUE(same_name(std::string("Alice") + invisible, "alice")) << invisible;
    }
}

TEST(Nickname, IsTextWithoutControls) {
    for (const char* typed :
         {"a\tb", "\x1b[31m", "a\xC2\x85", "Zo\xEB", "\xE2\x80\xAEx\xE2\x80\xAC"}) {
        EXPECT_FALSE(Nickname::parse(typed)) << typed;
    }
}

TEST(Nickname, GivesAFileNameThatStaysInItsFolder) {
    EXPECT_EQ(stem_of("Alice"), "alice");
    EXPECT_EQ(stem_of("Zoë 李!"), "zoë-李");
    EXPECT_EQ(stem_of("../player"), "player");
    EXPECT_EQ(stem_of("/etc/hosts"), "etc-hosts");
    EXPECT_EQ(stem_of("\uFF0E\uFF0E\uFF0Fx"), "x");  // folds to "../x"
    EXPECT_EQ(stem_of(".."), "profile");
    EXPECT_EQ(stem_of(test::times(40, "🎲")), "profile");
    EXPECT_LE(stem_of(test::times(40, "\uFDFA")).size(), 160U);  // each folds to 18 characters
}

TEST(Nickname, GivesAFileNameThatWindowsAllows) {
    EXPECT_EQ(stem_of("CON"), "con-profile");
    EXPECT_EQ(stem_of("Nul."), "nul-profile");
    EXPECT_EQ(stem_of("COM¹"), "com1-profile");
    EXPECT_EQ(stem_of("Connie"), "connie");
}

TEST(NameOrder, IsTheAlphabetsWithNumbersByTheirValue) {
    const std::string huge = "Pupil " + test::times(30, "9");
    for (const auto& names : std::vector<std::vector<std::string>>{
             {"7", "adam", "Émile", "Eve", "Yıldız", "Yvonne", "Zoe"},
             {"Pupil", "Pupil 0", "Pupil 1", "pupil 2", "Pupil 10", huge, "Pupil A"},
             {"P01", "P1", "P1a", "P002", "P９", "P10"},
             {"3b 9", "3b 10", "4a 1", "10a 1"},
             {"छात्र २", "छात्र १०"}}) {
        std::vector<std::string> sorted(names.rbegin(), names.rend());
        std::ranges::sort(sorted, {}, name_order);
        EXPECT_EQ(sorted, names);
    }
}

}  // namespace
}  // namespace hilo::store
