// From the program's arguments to a request that is known to be right.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/game_list.hpp"
#include "store/nickname.hpp"
#include "ui/system_console.hpp"

namespace hilo::app {

enum class Command {
    Play,
    Today,
    Stats,
    History,
    Profiles,
    Create,
    Rename,
    Delete,
    Restore,
    PrintText
};
enum class Format { Table, Csv, JsonLines };

struct Request {
    Command command = Command::Play;
    /// The help or the version.
    std::string text{};
    /// To play, or to show the history of. Null if none was named.
    const Game* game = nullptr;
    games::PlayOptions play{};
    /// How many rounds of each game's history; nothing for all.
    std::optional<std::size_t> last{};
    Format format = Format::Table;
    bool json = false;
    /// The profile to use, rename, delete or restore.
    std::optional<std::string> profile{};
    /// The nickname to create, or to rename to.
    std::optional<store::Nickname> nickname{};
    bool confirmed = false;
    std::optional<std::string> data_dir{};
    ui::Preferences preferences{};
};

/// `arguments` is without the program's name. Throws `std::invalid_argument` if they are wrong.
[[nodiscard]] Request parse_command_line(std::vector<std::string> arguments);

}  // namespace hilo::app
