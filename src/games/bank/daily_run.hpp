// The rules of the daily run: which run is due, resuming it, and catching up with another window.
#pragma once

#include <optional>
#include <string>

#include "games/bank/bank.hpp"

namespace hilo::games::bank {

/// How far one date's run has come, in any window.
struct Progress {
    Date date{};
    /// Of no use once it is done.
    std::string moves{};
    bool is_done = false;
    /// Nothing unless it is done, or if a thousand runs have followed it.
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

    /// Saves the game's moves; if it is over, it must have been recorded instead. False if another
    /// window moved first: `progress` then has that window's run.
    [[nodiscard]] bool keep(const BankItGame& game);

    [[nodiscard]] const Progress& progress() const { return progress_; }

private:
    DailyHost* host_;
    /// Until the first opening, no run is in play.
    Progress progress_{.is_done = true};
};

}  // namespace hilo::games::bank
