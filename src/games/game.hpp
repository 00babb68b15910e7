// What a game offers the app, and what the app hands to a game. See docs/architecture.md.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <hilo/random.hpp>

#include "games/date.hpp"
#include "store/errors.hpp"
#include "store/record.hpp"
#include "ui/prompt.hpp"
#include "ui/table.hpp"

namespace hilo::games {

/// The value of each option of a game, if it was given.
using Settings = std::map<std::string, std::optional<int>>;
/// The value that each word stands for.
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

/// All that a game's screen may use.
struct Host {
    ui::Console& console;
    RandomNumberGenerator& generator;
    /// `coach` changes during play.
    const PlayOptions& options;
    std::function<Date()> today;
    std::function<store::Standing()> standing;
    /// Saves a round, or warns that it could not. Call it before showing the round's result.
    std::function<store::Standing(store::Fields, Result)> record;
    /// Reads the disk afresh, since another window may have played. So does `note`.
    store::LookBack look_back;
    /// The game's own text about what is unfinished, which outlasts the program.
    std::function<std::string()> note;
    /// Saves a change to that, or warns that it could not.
    std::function<void(store::NoteChange)> change_note;
};

/// Painted lines about a finished run. The app shows them above the question, and prints those
/// `to_share` again once the board is gone.
struct Ending {
    std::string review{};
    std::string to_share{};

    bool operator==(const Ending&) const = default;
};

/// What a game adds to the status line, such as "daily run" and "day streak 4".
struct StatusNote {
    std::string kind{};
    std::string figure{};
};

/// A game in play. The app asks its question, and deals with the keys that all games share.
/// It is kept during a visit to the menu, so that the menu is no way out of an awkward position.
class Screen {
public:
    virtual ~Screen() = default;

    /// Each time the player comes to the game.
    virtual void open() {}

    /// The game's own keys, each like "D=level".
    [[nodiscard]] virtual std::vector<std::string> keys(const ui::Style& style) const = 0;

    [[nodiscard]] virtual ui::Question question(const ui::Style& style) const = 0;

    [[nodiscard]] virtual Ending ending() const { return {}; }
    [[nodiscard]] virtual StatusNote status_note() const { return {}; }

    /// `Done` returns to the menu.
    virtual ui::Reply take(const ui::Answer& answer) = 0;
};

/// Keys and values for `--json`.
using Figure = std::variant<std::nullptr_t, std::int64_t, double, std::string>;
using Figures = std::vector<std::pair<std::string, Figure>>;

/// What a game's history says beyond the totals. It takes one record at a time, and does not grow.
class Statistics {
public:
    virtual ~Statistics() = default;

    virtual void add(const store::Record& record) = 0;
    [[nodiscard]] virtual std::string view(const ui::Style& style) const = 0;
    [[nodiscard]] virtual Figures figures() const { return {}; }
};

/// One player's daily run, for the day's table.
struct DayEntry {
    /// The greater ranks higher.
    std::pair<int, double> merit;
    /// What is the same for everyone that day, such as "par 10".
    std::string shared;
    std::vector<ui::Table::Cell> cells;
    /// Painted, like `to_share`.
    std::string marks;
    std::string to_share;
    Figures figures;
};

/// Shows a visitor every record, oldest first.
using ReadHistory = std::function<void(const std::function<void(const store::Record&)>&)>;

struct Game {
    std::string title;
    std::string command;
    /// The menu's numbers are released, so a new game takes a letter.
    std::string menu_key;
    std::string json_key;
    /// A few sentences, for `help`.
    std::string rules;

    std::vector<Option> options{};
    /// The numbers that it draws. Throws `std::invalid_argument` if the settings make no sense.
    Range (*range)(const Settings&);
    std::unique_ptr<Screen> (*make_screen)(Host);
    /// A few words for the game's line in the menu.
    std::string (*menu_note)(const Host&) = [](const Host&) { return std::string(); };

    const store::RecordFormat& format;
    std::function<std::unique_ptr<Statistics>(Date today)> make_statistics;
    std::vector<ui::Table::Column> history_columns;
    std::vector<ui::Table::Cell> (*history_row)(const store::Record&);

    // Only for a game with a daily run. There is no entry unless that day's run was finished.
    std::vector<ui::Table::Column> (*day_columns)(bool narrow) = nullptr;
    std::optional<DayEntry> (*day_entry)(const ui::Style&, Date, const ReadHistory&) = nullptr;
};

}  // namespace hilo::games
