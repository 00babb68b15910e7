// Replays what each release answered, on the data folder that it wrote. See tests/released.
#include <cstring>
#include <sstream>

#include <nlohmann/json.hpp>

#include "program.hpp"

namespace hilo::test {
namespace {

using nlohmann::json;

class Released : public Program, public testing::WithParamInterface<const char*> {
protected:
    /// Later releases may add keys, but every value that was there stays.
    static void expect_same_values(const json& released, const json& today) {
        const json values = today.flatten();
        const json promised = released.flatten();
        EXPECT_EQ(released.is_array() ? released.size() : 0, today.is_array() ? today.size() : 0);
        for (const auto& [key, value] : promised.items()) {
            if (key.ends_with("/file")) {
                const std::string name = value.get<std::string>().substr(std::strlen("DATA"));
                EXPECT_THAT(with_slashes(values.at(key)), EndsWith("/data" + name));
            } else {
                EXPECT_EQ(values.at(key), value) << key;
            }
        }
    }

    /// Other lines may stand between the promised ones.
    static void expect_in_order(const Words& promised, const std::string& output) {
        auto next = promised.begin();
        std::istringstream lines(output);
        for (std::string line; next != promised.end() && std::getline(lines, line);) {
            if (line == *next || (*next == "Invalid" && line.starts_with("Invalid"))) ++next;
        }
        EXPECT_TRUE(next == promised.end()) << "no \"" << *next << "\" in its place in\n" << output;
        EXPECT_EQ(occurrences(output, "\nInvalid"), std::ranges::count(promised, "Invalid"));
    }

    void replay(const json& step) {
        SCOPED_TRACE(step["arguments"].dump());
        const Finished end = hilo(step["arguments"], step["input"]);
        ASSERT_EQ(end.status, step["status"]) << end.err;
        EXPECT_EQ(end.err.empty(), end.status == 0) << end.err;
        if (step.contains("export")) {
            EXPECT_EQ(end.out, step["export"].get<std::string>());
        } else if (step.contains("json")) {
            expect_same_values(step["json"], json::parse(end.out));
        } else {
            expect_in_order(step["lines"], end.out);
        }
    }

    [[nodiscard]] json profiles() const {
        json found = json::object();
        for (const auto& [name, contents] : home.files()) {
            if (name.starts_with("data/") && name.ends_with(".json")) {
                found[name.substr(std::strlen("data/"))] = json::parse(contents);
            }
        }
        return found;
    }
};

TEST_P(Released, AnswersAreTheSameToday) {
    const auto release = std::filesystem::path(HILO_SOURCE_DIR) / "tests/released" / GetParam();
    environment["HILO_DATA_DIR"] = "data";
    int cases = 0;
    std::istringstream answers(read_file(release / "answers.jsonl"));
    for (std::string line; std::getline(answers, line); ++cases) {
        remove_all(home / "data");
        copy(release / "data", home / "data", std::filesystem::copy_options::recursive);
        const json released = json::parse(line);
        for (const json& step : released["steps"]) replay(step);
        EXPECT_EQ(profiles(), released["profiles"]) << released["steps"][0]["arguments"];
    }
    EXPECT_GT(cases, 100);
}

INSTANTIATE_TEST_SUITE_P(Versions, Released, testing::Values("1.0.0", "1.1.0", "1.2.0", "1.4.0"));

}  // namespace
}  // namespace hilo::test
