// The program "cases", which cases.cmake runs once for each case. What it has to say goes into
// files, where the learner's own output cannot push it aside.
//   cases list           writes tests.txt, steps.txt and faults.txt
//   cases step N [PLAY]  plays the learner's game; writes failure.txt and failed-game.txt
//   cases loose N        the same, whatever the answers' case, spaces, punctuation and added words
//   cases mistakes       plays every step; writes what is wrong to trace.txt
//   cases test NAME      runs a test; writes failure.txt, any wrong answer of a double to
//                        double.txt, and a checksum of its secrets and guesses to trace.txt
// A test plays the learner's game, unless KATA_GAME names a correct one, which draws `early` or
// `late`; with `-own` after either, it throws the learner's exceptions. KATA_FAULT gives that game
// the fault of this number. KATA_FILL is what a game's memory holds before the game is made.
#include <cstdlib>
#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "case.hpp"
#include "reference_game.hpp"

namespace kata_checker {
namespace {

class FailureWriter : public testing::EmptyTestEventListener {
    void OnTestPartResult(const testing::TestPartResult& result) override {
        if (!result.failed()) return;
        // The fault is caught, and the test might go on to fail thousands of times.
        if (std::getenv("KATA_FAULT") != nullptr) end_case(Exit::Failed);
        std::ofstream out("failure.txt", std::ios::app);
        if (const char* file = result.file_name()) {
            out << file << ':' << result.line_number() << '\n';
        }
        out << result.message() << '\n';
    }
};

/// The stand-in's macro also renames a test suite that is named after the game.
std::string as_written(std::string name) {
    const std::string renamed = "GuessingNumberGameStandIn";
    const auto at = name.find(renamed);
    return at == std::string::npos ? name : name.replace(at, renamed.size(), "GuessingNumberGame");
}

Words test_names() {
    Words names;
    const auto& program = *testing::UnitTest::GetInstance();
    for (int i = 0; i < program.total_test_suite_count(); ++i) {
        const auto& suite = *program.GetTestSuite(i);
        for (int j = 0; j < suite.total_test_count(); ++j) {
            names.push_back(std::string{suite.name()} + '.' + suite.GetTestInfo(j)->name());
        }
    }
    return names;
}

Exit write_lists() {
    std::ofstream tests("tests.txt");
    for (const std::string& name : test_names()) tests << as_written(name) << '\n';
    write_step_tasks();
    std::ofstream faults("faults.txt");
    for (const FaultyGame& game : faulty_games) {
        faults << game.step << ' ' << game.description << '\n';
    }
    return Exit::Passed;
}

Exit run_test(const std::string& wanted) {
    for (const std::string& name : test_names()) {
        if (as_written(name) == wanted) testing::GTEST_FLAG(filter) = name;
    }
    auto& program = *testing::UnitTest::GetInstance();
    delete program.listeners().Release(program.listeners().default_result_printer());
    program.listeners().Append(new FailureWriter);

    plays_checksum = 0;  // a game at file scope counts only for the tests that play it
    const bool failed = RUN_ALL_TESTS() != 0;
    std::ofstream("trace.txt") << plays_checksum;
    if (failed) return lacks_own_refusal ? Exit::LacksRefusal : Exit::Failed;
    return program.successful_test_count() > 0 ? Exit::Passed : Exit::NotRun;
}

}  // namespace
}  // namespace kata_checker

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    using namespace kata_checker;
    const Words words(argv + 1, argv + argc);
    if (words.at(0) == "list") return static_cast<int>(write_lists());
    return static_cast<int>(words[0] == "test" ? run_test(words.at(1)) : play_own_game(words));
}
