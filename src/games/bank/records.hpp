// A run as a record, and what the records say of the days.
#pragma once

#include <optional>

#include "games/bank/bank.hpp"
#include "games/bank/played_days.hpp"

namespace hilo::games::bank {

[[nodiscard]] const store::RecordFormat& record_format();

/// With a `daily` date, the run is recorded as that day's.
[[nodiscard]] store::Fields fields_of(const Run& run, std::optional<Date> daily);
[[nodiscard]] Run run_in(const store::Record& record);
[[nodiscard]] std::optional<Date> daily_date_in(const store::Record& record);

/// Nothing if there are no runs, or they cannot be read.
[[nodiscard]] std::optional<int> best_score(DailyHost& host);

/// Whether a run that has been recorded beats all the others, and there are some.
[[nodiscard]] bool is_new_best_score(int score, DailyHost& host);

struct Day {
    /// The date's daily run. Of several, which only a merged or older history has, the first.
    std::optional<store::Record> record;
    /// That date, if it was played, and all the others.
    PlayedDays played;
};

/// Reads only the latest runs, so that the game opens no slower as the history grows. For
/// the days before those, it trusts the day streak that the oldest were recorded with.
[[nodiscard]] Day look_up(Date date, const store::LookBack& look_back,
                          std::size_t most_runs = 1000);

}  // namespace hilo::games::bank
