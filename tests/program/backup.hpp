#pragma once

#include "program.hpp"

namespace hilo::test {

/// No option or variable names a folder. The user's own has Mum in player.json, and Sam, and `data`
/// is a copy of it.
class InABackup : public Program {
protected:
    void SetUp() override {
        environment["HILO_DATA_DIR"] = usual / "hilo";
        hilo(rising_numbers, "Mum\nh\n");
        hilo({"profiles", "create", "Sam"});
        hilo({"bank", "--profile=Sam"}, times(20, "b\n"));
        copy(usual / "hilo", data.path(), std::filesystem::copy_options::recursive);
        live_files = usual.files();
        environment.erase("HILO_DATA_DIR");
        environment["XDG_DATA_HOME"] = usual.path();
    }

    void TearDown() override { EXPECT_EQ(usual.files(), live_files); }

    Finished delete_in(const std::filesystem::path& folder, const std::string& name) {
        return hilo_in(folder, {"profiles", "delete", name, "--yes"});
    }

    void expect_only_deleted_profiles() {
        using testing::Key;
        EXPECT_THAT(data.files(),
                    testing::ElementsAre(
                        Key(".hilo.lock"), Key("player.history.deleted/higher-lower.jsonl"),
                        Key("player.json.deleted"), Key("profiles/sam.history.deleted/bank.jsonl"),
                        Key("profiles/sam.json.deleted")));
    }

    /// The data folder that a command acts on, as an unknown name's error gives it.
    std::string folder_used_in(const std::filesystem::path& folder, Words options = {}) {
        options.insert(options.end(), {"stats", "--profile=Nobody"});
        std::string error = hilo_in(folder, options).err;
        const std::string before = "There is no profile \"Nobody\" in the data folder ";
        if (error.find(before) == std::string::npos) return error;
        const std::size_t start = error.find(before) + before.size();
        return error.substr(start, error.find(". ", start) - start);
    }

    /// One plays profiles/player.json from the top, and one from the other folder.
    void expect_no_round_lost_by_player_in(const std::filesystem::path& other) {
        Launch where = launch({"play", "--profile=Player"});
        where.folder = data.path();
        Process at_the_top(where);
        where.folder = other;
        Process elsewhere(where);
        for (Process* window : {&at_the_top, &elsewhere}) window->read_until("> ");
        for (Process* window : {&at_the_top, &elsewhere}) window->send(times(200, "h\n"));
        for (Process* window : {&at_the_top, &elsewhere}) EXPECT_EQ(window->finish().err, "");
        EXPECT_EQ(occurrences(data.read(std::string("profiles/") + calls_file), "\n"), 400);
    }

    ScratchFolder usual;
    Files live_files;
};

}  // namespace hilo::test
