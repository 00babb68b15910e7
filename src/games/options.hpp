// What the command line tells the games.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <hilo/range.hpp>

#include "games/date.hpp"

namespace hilo::games {

/// The value of each option of a game, if it was given.
using Settings = std::map<std::string, std::optional<int>>;
/// The words that an option accepts, each with its setting: "tricky" is level 1.
using Words = std::map<std::string, std::optional<int>>;

/// A command-line option of one game.
struct Option {
    std::string name;
    std::string help;
    std::variant<Range, Words> accepts;
};

struct PlayOptions {
    bool coach = false;
    bool practice = false;
    std::optional<std::uint64_t> seed{};
    std::vector<int> numbers{};
    /// Whose daily run to replay, or to show the table of.
    std::optional<Date> date{};
    Settings settings{};

    [[nodiscard]] bool repeatable() const { return seed || !numbers.empty(); }
};

}  // namespace hilo::games
