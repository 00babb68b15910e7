// The program "cases", which cases.cmake runs once for each case. What it has to say goes into
// files, where the learner's own output cannot push it aside.
//   cases list                 writes tests.txt, steps.txt and faults.txt
//   cases step N [PLAY]        plays the learner's game; writes failure.txt and failed-game.txt
//   cases mistakes             plays every step; writes what is wrong to trace.txt
//   cases test NAME            runs a test on the learner's game; writes failure.txt
//   cases test NAME GAME [F]   the same on a correct game, or one with fault number F; writes a
//                              checksum of its secrets and guesses to trace.txt
// That GAME draws `early` or `late`. With `-own` after either, it throws the learner's exceptions.
// KATA_FILL is what a game's memory holds before the game is made.
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "exit.hpp"
#include "reference_game.hpp"
#include "steps.hpp"

namespace kata_checker {
namespace {

using Words = std::vector<std::string>;

class FailureWriter : public testing::EmptyTestEventListener {
    void OnTestPartResult(const testing::TestPartResult& result) override {
        if (!result.failed()) return;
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

Exit run_step(const Words& words) {
    std::optional<std::size_t> only;
    if (words.size() > 2) only = std::stoul(words[2]);
    return try_step(std::stoul(words.at(1)), only);
}

Exit run_test(const Words& words) {
    const bool has_fault = words.size() > 3;
    if (words.size() > 2) {
        chosen_behaviour = {
            words[2].starts_with("early") ? Draw::InConstructor : Draw::AtFirstGuess,
            has_fault ? faulty_games.at(std::stoul(words[3])) : FaultyGame{},
            words[2].ends_with("-own")};
    }
    for (const std::string& name : test_names()) {
        if (as_written(name) == words.at(1)) testing::GTEST_FLAG(filter) = name;
    }
    auto& program = *testing::UnitTest::GetInstance();
    delete program.listeners().Release(program.listeners().default_result_printer());
    program.listeners().Append(new FailureWriter);

    const bool failed = RUN_ALL_TESTS() != 0;
    std::ofstream("trace.txt") << plays_checksum;
    if (outlived_its_generator) return Exit::DoubleIsGone;
    if (failed && lacks_own_refusal && !has_fault) return Exit::LacksRefusal;
    if (failed) return Exit::Failed;
    return program.successful_test_count() > 0 ? Exit::Passed : Exit::NotRun;
}

Exit run(const Words& words) {
    if (words.at(0) == "list") return write_lists();
    if (words[0] == "mistakes") return write_mistakes();
    return words[0] == "step" ? run_step(words) : run_test(words);
}

}  // namespace
}  // namespace kata_checker

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    return static_cast<int>(kata_checker::run({argv + 1, argv + argc}));
}
