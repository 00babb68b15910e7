// What only the Windows program has to get right. tests/windows/run runs these.
#include "program.hpp"

namespace hilo::test {
namespace {

class Windows : public Program {
protected:
    void SetUp() override {
        if (!under_wine) GTEST_SKIP() << "this needs tests/windows/run";
    }
};

TEST_F(Windows, ArgumentsAndPathsAreUnicode) {
    environment["HILO_DATA_DIR"] = "Données 李 🎲";
    EXPECT_EQ(hilo({"profiles", "create", "Zoë 李"}).status, 0);
    environment.erase("HILO_DATA_DIR");

    const Finished end = hilo({"play", "--save", "--numbers", "1,2", "--profile", "ZOË 李",
                               "--data-dir", "Données 李 🎲"},
                              "h\r\n");
    EXPECT_THAT(end.out, StartsWith("Welcome back, Zoë 李!"));
    EXPECT_EQ(home.read("Données 李 🎲/profiles/zoë-李.json"), profile_text("Zoë 李", 1, 0, 1));
}

TEST_F(Windows, ANicknameMayBeTheNameOfADevice) {
    EXPECT_EQ(hilo({"profiles", "create", "CON"}).status, 0);
    hilo({"play", "--save", "--numbers", "1,2", "--profile", "CON"}, "h\n");

    const auto files = data.files();
    EXPECT_THAT(files, testing::Contains(
                           testing::Pair(Not("profiles/con.json"), profile_text("CON", 1, 0, 1))));
}

TEST_F(Windows, TheDefaultFolderIsInLocalAppData) {
    environment.erase("HILO_DATA_DIR");
    // Wine sets the variable itself, to this folder of its drive C.
    EXPECT_THAT(hilo({"play"}, "Ada\n").out,
                ContainsRegex(R"(saved in C:\\users\\[^\\]+\\AppData\\Local\\hilo\\player\.json)"));
    EXPECT_THAT(hilo({"play"}).out, StartsWith("Welcome back, Ada!"));
}

}  // namespace
}  // namespace hilo::test
