// The rules of the daily run: which run is due, resuming it, and catching up with another window.
#pragma once

#include <optional>
#include <string>

#include "games/bank/bank.hpp"

namespace hilo::games::bank {

/// The state of one date's daily run, according to the player's files.
struct Progress {
    Date date{};
    /// The moves so far, such as "HLB". Ignore them if `is_done`: they may be left over.
    std::string moves{};
    bool is_done = false;
    /// The recorded run. Missing if it is not done, or not among the latest 1,000 runs.
    std::optional<Run> finished{};
    /// Nothing if the history could not be read.
    std::optional<int> day_streak{};
    /// Whether a file could not be read, so that the run may really be further on.
    bool is_in_doubt = false;
};

/// What the player's files say of the `known` run's date. What cannot be read stays as it is known.
[[nodiscard]] Progress look_again(const Progress& known, DailyHost& host);

/// One window's part in the daily run.
class DailyRun {
public:
    explicit DailyRun(DailyHost& host) : host_(&host) {}

    /// Turns to today's run, as far as any window has played it. Returns the date of another run
    /// that was in play, and now stays unfinished.
    std::optional<Date> open();

    /// Call it after each move, and record a finished run first: that record holds the last move.
    /// False if another window moved first. This move is then void, and `progress` has theirs.
    [[nodiscard]] bool save_move(const BankItGame& game);

    [[nodiscard]] const Progress& progress() const { return progress_; }

private:
    DailyHost* host_;
    /// Until the first opening, no run is in play.
    Progress progress_{.is_done = true};
};

}  // namespace hilo::games::bank
