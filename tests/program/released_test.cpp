// What a player stored with a release opens whole, and can be played on. tests/released has a data
// folder for each format, as the release that brought it wrote it.
#include <nlohmann/json.hpp>

#include "program.hpp"

namespace hilo::test {
namespace {

using nlohmann::json;

std::string history_of(const std::string& place, const std::string& game) {
    return place + ".history/" + game + ".jsonl";
}

class Released : public Program, public testing::WithParamInterface<const char*> {
protected:
    Released() {
        copy(std::filesystem::path(HILO_SOURCE_DIR) / "tests/released" / GetParam() / "data",
             data.path(), std::filesystem::copy_options::recursive);
        stored = data.files();
    }

    /// The output of a command that has nothing to complain of.
    std::string answer(Words command, const std::string& nickname, const std::string& input = "") {
        command.insert(command.end(), {"--profile", nickname});
        const Finished end = hilo(command, input);
        EXPECT_EQ(end.status, 0);
        EXPECT_EQ(end.err, "");
        return end.out;
    }

    void expect_totals_to_count(const std::string& nickname, const std::string& key, int rounds) {
        const json totals = json::parse(answer({"stats", "--json"}, nickname))[key];
        EXPECT_EQ(totals["wins"].get<int>() + totals["losses"].get<int>(), rounds)
            << nickname << ", " << key;
    }

    const std::map<std::string, std::string> places{
        {"Ada", "player"}, {"Bob", "profiles/bob"}, {"Zoë 李", "profiles/zoë-李"}};
    /// Each game's name in a history, and in the statistics.
    const std::map<std::string, std::string> games{
        {"higher-lower", "higherLower"}, {"guess", "guess"}, {"bank", "bank"}};
    std::map<std::string, std::string> stored;
};

TEST_P(Released, OpensWhole) {
    for (const auto& [nickname, place] : places) {
        const json profile = json::parse(stored.at(place + ".json"));
        const json totals = json::parse(answer({"stats", "--json"}, nickname))["higherLower"];
        for (const char* key : {"wins", "losses", "bestStreak"}) {
            EXPECT_EQ(totals[key], profile[key]) << nickname << ", " << key;
        }
        for (const auto& [game, key] : games) {
            const std::string& history = stored[history_of(place, game)];
            EXPECT_EQ(answer({"history", "--all", "--format=jsonl", "--game", game}, nickname),
                      history);
            expect_totals_to_count(nickname, key, occurrences(history, "\n"));
        }
    }
}

TEST_P(Released, CanBePlayedOn) {
    for (const auto& [nickname, place] : places) {
        answer(rising_numbers, nickname, "h\n");
        answer(always_five, nickname, "5\n");
        answer({"bank"}, nickname, times(20, "b\n"));
        for (const auto& [game, key] : games) {
            const std::string& history = stored[history_of(place, game)];
            EXPECT_THAT(data.read(history_of(place, game)), StartsWith(history));
            expect_totals_to_count(nickname, key, occurrences(history, "\n") + 1);
        }
    }
    EXPECT_EQ(json::parse(data.read("profiles/bob.json"))["theme"]["colour"], "dark");
}

INSTANTIATE_TEST_SUITE_P(Formats, Released, testing::Values("1.0.0", "1.1.0", "1.2.0", "3.5.0"));

class DeletedAndReleased : public Released {};

TEST_P(DeletedAndReleased, IsRestoredWhole) {
    for (const std::string ending : {".deleted", ".deleted-2"}) {
        answer({"profiles", "restore", "cy.json" + ending}, "Cy");
        EXPECT_EQ(answer({"history", "--format=jsonl", "--game=guess"}, "Cy"),
                  stored.at("profiles/cy.history" + ending + "/guess.jsonl"));
        answer({"profiles", "rename", "Cy", "Cy" + ending}, "Cy");
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, DeletedAndReleased, testing::Values("3.5.0"));

}  // namespace
}  // namespace hilo::test
