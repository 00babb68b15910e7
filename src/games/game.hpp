// What a game offers the app, and what the app hands to a game. See docs/architecture.md.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <hilo/random.hpp>

#include "games/options.hpp"
#include "store/errors.hpp"
#include "store/record.hpp"
#include "ui/prompt.hpp"
#include "ui/table.hpp"

namespace hilo::games {

// Only Bank It's daily run needs these two. They are in daily.hpp.
class DailyHost;
struct DailyGame;

/// All that a game's screen may use.
struct Host {
    ui::Console& console;
    RandomNumberGenerator& generator;
    /// `coach` changes during play.
    const PlayOptions& options;
    /// The player's totals and last round in this game.
    std::function<store::Standing()> standing;
    /// Saves a round, or warns that it could not. Call it before showing the round's result.
    std::function<store::Standing(store::Fields, Result)> record;
    DailyHost& daily;
};

/// A game in play. The app asks its question, and deals with the keys that all games share.
/// It is kept during a visit to the menu, so that the menu is no way out of an awkward position.
class Screen {
public:
    virtual ~Screen() = default;

    /// Each time the player comes to the game.
    virtual void open() {}

    /// The game's part of the line "Keys: ...", each like "D=level".
    [[nodiscard]] virtual std::vector<std::string> key_hints(const ui::Style& style) const = 0;

    [[nodiscard]] virtual ui::Question question(const ui::Style& style) const = 0;

    /// `Done` returns to the menu.
    virtual ui::Reply take(const ui::Answer& answer) = 0;
};

/// Keys and values for `--json`.
using Figure = std::variant<std::nullptr_t, std::int64_t, double, std::string>;
using Figures = std::vector<std::pair<std::string, Figure>>;

/// What a game's history says beyond the totals. It is fed one record at a time, and keeps none.
class Statistics {
public:
    virtual ~Statistics() = default;

    virtual void add(const store::Record& record) = 0;
    [[nodiscard]] virtual std::string view(const ui::Style& style) const = 0;
    [[nodiscard]] virtual Figures figures() const { return {}; }
};

/// All that the app knows of one game. higher_lower/game.cpp fills one in.
struct Game {
    std::string title;
    std::string command;
    std::string json_key;
    /// A few sentences, for `help`.
    std::string rules;
    /// A few words for the statistics, if it is not obvious.
    std::string what_wins{};

    std::vector<Option> options{};
    /// The numbers that it draws. Throws `std::invalid_argument` if the settings make no sense.
    std::function<Range(const Settings&)> range;
    std::function<std::unique_ptr<Screen>(Host)> make_screen;

    const store::RecordFormat& format;
    std::function<std::unique_ptr<Statistics>(Date today)> make_statistics;
    std::vector<ui::Table::Column> history_columns;
    std::function<std::vector<ui::Table::Cell>(const store::Record&)> history_row;

    const DailyGame* daily = nullptr;
};

}  // namespace hilo::games
