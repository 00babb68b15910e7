// A command line, once it is known to be right.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <hilo/challenge.hpp>

#include "store/error.hpp"
#include "store/nickname.hpp"
#include "store/round.hpp"
#include "terminal/preferences.hpp"

namespace hilo::app {

enum class ExitCode { Done = 0, DataProblem = 1, WrongCommandLine = 2 };

/// One of `hilo::levels`, perhaps with other values.
struct Difficulty {
    std::size_t level = 0;
    Challenge challenge = levels.at(level).challenge;
};

struct Play {
    /// Nothing for the menu.
    std::optional<store::Game> game;
    bool coach = false;
    bool practice = false;
    std::optional<std::uint64_t> seed{};
    std::vector<int> numbers{};
    Difficulty difficulty{};

    [[nodiscard]] bool repeatable() const { return seed || !numbers.empty(); }
};

struct ShowStats {
    bool json;
};

struct ShowHistory {
    enum class Format { Table, Csv, JsonLines };

    std::optional<store::Game> game;
    /// Nothing for all.
    std::optional<std::size_t> last;
    Format format = Format::Table;
};

struct ListProfiles {
    bool json;
};

struct CreateProfile {
    store::Nickname nickname;
};

struct RenameProfile {
    std::string name;
    store::Nickname nickname;
};

struct DeleteProfile {
    std::string name;
    bool confirmed;
};

/// The help or the version.
struct PrintText {
    std::string text;
};

using Command = std::variant<Play, ShowStats, ShowHistory, ListProfiles, CreateProfile,
                             RenameProfile, DeleteProfile, PrintText>;

/// Whose results, and where they are.
struct ProfileChoice {
    std::optional<store::Path> data_dir;
    std::optional<std::string> name;
};

struct Invocation {
    Command command;
    ProfileChoice profile{};
    terminal::Preferences preferences{};
};

}  // namespace hilo::app
