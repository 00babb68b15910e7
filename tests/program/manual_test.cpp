#include <sstream>

#include "program.hpp"

namespace hilo::test {
namespace {

class Manual : public Program {};

// The help is made from the parser's options, so it cannot miss one.
TEST_F(Manual, EveryOptionIsInTheManualPageTheGuideAndEachCompletion) {
    const std::filesystem::path root = HILO_SOURCE_DIR;
    std::istringstream help(hilo({"--help"}).out);
    int options = 0;
    for (std::string line; std::getline(help, line);) {
        line.erase(0, line.find_first_not_of(' '));
        if (!line.starts_with("--")) continue;
        ++options;
        const std::string name = line.substr(2, line.find(' ') - 2);
        for (const auto& [file, pattern] : std::map<std::string, std::string>{
                 {"docs/playing.md", "`--" + name + "[ `]"},
                 {"packaging/hilo.6.scd", "\n\\*--" + name + "\\*"},
                 {"packaging/completions/hilo.bash", "--" + name + "[ '\"]"},
                 {"packaging/completions/hilo.zsh", "'--" + name + "[=[]"},
                 {"packaging/completions/hilo.fish", " -l " + name + " "}}) {
            EXPECT_TRUE(testing::Value(read_file(root / file), ContainsRegex(pattern)))
                << file << " lacks --" << name;
        }
    }
    EXPECT_GT(options, 0);
}

}  // namespace
}  // namespace hilo::test
