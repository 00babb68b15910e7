// The fixture of every test that runs the real program.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>
#include <unistd.h>
#include <vector>

#include <gmock/gmock.h>

#include "support/process.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace hilo::test {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Words = std::vector<std::string>;
/// As `ScratchFolder::files` gives them.
using Files = std::map<std::string, std::string>;

inline constexpr const char* calls_file = "player.history/higher-lower.jsonl";
inline constexpr const char* guesses_file = "player.history/guess.jsonl";

/// Saved games in which calling H, or guessing 5, keeps winning.
inline const Words rising_numbers{"play", "--save", "--numbers", "1,2,3,4,5,6"};
inline const Words always_five{"guess", "--save", "--numbers", "5,5,5,5,5,5"};

/// A command that runs another build: the static program, or hilo.exe under Wine.
inline const char* const other_build = std::getenv("HILO_UNDER_TEST");
inline const bool under_wine = std::getenv("HILO_UNDER_WINE") != nullptr;

/// An absolute path as the program shows it.
inline std::string shown(const std::filesystem::path& path) {
    if (!under_wine) return path;
    std::string text = "Z:" + path.string();
    std::ranges::replace(text, '/', '\\');
    return text;
}

class Program : public testing::Test {
protected:
    [[nodiscard]] Launch launch(const Words& arguments, std::optional<int> columns = {}) const {
        Words command = wrapper;
        command.emplace_back(other_build != nullptr ? other_build : HILO_PROGRAM);
        command.insert(command.end(), arguments.begin(), arguments.end());
        return {command, home.path(), environment, columns};
    }

    /// A whole run through pipes.
    Finished hilo(const Words& arguments, const std::string& input = "") {
        return hilo_in(home.path(), arguments, input);
    }

    Finished hilo_in(const std::filesystem::path& folder, const Words& arguments,
                     const std::string& input = "") {
        Launch there = launch(arguments);
        there.folder = folder;
        Process process(there);
        process.send(input);
        return process.finish();
    }

    /// A shell in the folder runs `first`, which may close or remove that folder, and then hilo.
    Finished hilo_after(const std::string& first, const std::filesystem::path& folder,
                        const Words& arguments) {
        Launch there = launch(arguments);
        there.folder = folder;
        there.command.insert(there.command.begin(), {"sh", "-c", first + R"( && exec "$@")", "sh"});
        return Process(there).finish();
    }

    void given_ada(long wins = 0, long losses = 0, long best_streak = 0) {
        data.write("player.json", profile_text("Ada", wins, losses, best_streak));
    }

    /// Root ignores permissions unless it gives up the right to. False if it cannot.
    [[nodiscard]] bool obey_permissions() {
        const std::string rights = "=-dac_override,-dac_read_search";
        if (geteuid() == 0) wrapper = {"setpriv", "--bounding-set" + rights, "--inh-caps" + rights};
        return wrapper.empty() || has_command("setpriv");
    }

    ScratchFolder data;
    /// Also the current folder.
    ScratchFolder home;
    std::map<std::string, std::string> environment{{"HILO_DATA_DIR", data.path()},
                                                   {"HOME", home.path()},
                                                   {"LANG", "C"},
                                                   {"TERM", "xterm"},
                                                   {"TZ", zone_at_noon()}};
    /// A command that runs hilo, such as strace.
    Words wrapper;
};

}  // namespace hilo::test
