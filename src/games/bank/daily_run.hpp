// The rules of the daily run: which run is due, resuming it, and catching up with another window.
#pragma once

#include <optional>
#include <string>

#include "games/bank/bank.hpp"

namespace hilo::games::bank {

/// How far one date's run has come, in any window.
struct Progress {
    Date date{};
    std::string moves{};
    bool is_done = false;
    /// Nothing unless it is done, or if a thousand runs have followed it.
    std::optional<Run> finished{};
    std::optional<int> day_streak{};
};

[[nodiscard]] Progress progress_of(Date date, DailyHost& host);

/// One window's part in the daily run.
class DailyRun {
public:
    struct Opening {
        Progress today;
        /// The date of a run that was in play, and now stays unfinished.
        std::optional<Date> dropped{};
    };

    explicit DailyRun(DailyHost& host) : host_(&host) {}

    /// Puts today's run in play, as far as any window has played it, unless it is done.
    Opening open();

    /// Saves the moves so far of the run in play. A whole run must have been recorded instead.
    /// False if another window moved first: `progress` then has that window's moves.
    [[nodiscard]] bool keep(const std::string& moves);

    /// Of the run that is in play, or else of the last one.
    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] bool is_in_play() const { return is_in_play_; }

private:
    DailyHost* host_;
    Progress progress_;
    bool is_in_play_ = false;
};

}  // namespace hilo::games::bank
