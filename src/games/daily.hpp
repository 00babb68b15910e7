// What the daily run and the app need from each other. Only Bank It has one.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/game.hpp"

namespace hilo::games {

/// What the status line says about the run in play.
struct RunLabel {
    /// Such as "daily run".
    std::string kind{};
    std::optional<int> day_streak{};
};

/// What the app does for the daily run. Each read goes to the disk, since another window may have
/// played meanwhile. If it fails, the app warns the player.
class DailyHost {
public:
    virtual ~DailyHost() = default;

    [[nodiscard]] virtual Date today() const = 0;

    /// Shows the visitor the game's records, newest first. False if they cannot be read.
    [[nodiscard]] virtual bool look_back(const store::BackwardVisitor& visit) = 0;

    /// The text in which the game keeps the moves of a run that is not finished. Nothing if it
    /// cannot be read.
    [[nodiscard]] virtual std::optional<std::string> unfinished() = 0;
    /// Saves a change to that text, or warns that it could not.
    virtual void change_unfinished(store::TextChange change) = 0;

    virtual void label_run(RunLabel label) = 0;
    /// Has that day's lines printed again when the player leaves, since the board vanishes then.
    virtual void keep_for_leaving(Date day, const std::string& lines_to_share) = 0;
};

/// One player's daily run, for the day's table.
struct DayEntry {
    int score;
    /// Of equal scores, the one that gave fewer expected points away ranks higher.
    double given_away;
    /// What is the same for everyone that day, such as "par 10".
    std::string shared;
    std::vector<ui::Table::Cell> cells;
    /// Painted, like `to_share`.
    std::string marks;
    std::string to_share;
    Figures figures;
};

/// How far a player is with one day's run.
struct RunProgress {
    bool is_done;
    std::size_t moves;
};

/// Shows a visitor every record, oldest first.
using ReadHistory = std::function<void(const std::function<void(const store::Record&)>&)>;

/// What the game offers for the picker, the menu, the leaving lines and the day's table.
struct DailyGame {
    /// How today's run stands, for the end of the game's line in the menu.
    std::string (*menu_suffix)(const Host&);
    /// What follows the game's totals when the player leaves.
    std::string (*leaving_lines)(DailyHost&);
    std::vector<ui::Table::Column> (*day_columns)(bool narrow);
    /// The finished runs from the `first` day to the `last`.
    std::map<Date, DayEntry> (*day_entries)(const ui::Style&, Date first, Date last,
                                            const ReadHistory&);
    /// From the latest records and the text of the unfinished runs. It reads little, so that a
    /// whole class can be asked.
    RunProgress (*glance)(Date, const store::LookBack&, std::string_view unfinished);
};

}  // namespace hilo::games
