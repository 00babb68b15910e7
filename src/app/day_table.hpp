// Every profile's daily run of one date, ranked.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/game_list.hpp"
#include "store/data_folder.hpp"
#include "store/scorebook.hpp"

namespace hilo::app {

struct DayTable {
    /// The current profile. The marks give the run away, so only a finisher sees them.
    enum class Viewer { Nobody, Player, Finisher };

    struct Row {
        std::string nickname;
        games::DayEntry entry;
        int rank = 0;
    };

    games::Date date;
    /// Best first.
    std::vector<Row> rows{};
    /// The current profile's lines to share, or a word on why there are none.
    std::string own_lines{};
    Viewer viewer = Viewer::Nobody;
    /// The rows of each of the seven days before, if the table is today's.
    std::map<games::Date, std::vector<Row>> last_week{};
    /// A message for each file that could not be read.
    std::vector<std::string> problems{};
    store::Flaws flaws{};
    /// One for each stray copy of a profile that had a run to leave out.
    std::vector<std::string> stray_warnings{};
};

[[nodiscard]] games::RunProgress progress_today(const store::Scorebook& book);

/// There may be no `current` profile.
[[nodiscard]] DayTable read_day(const ui::Style& style, const store::DataFolder& folder,
                                games::Date date, const store::Path& current);

[[nodiscard]] std::string day_view(const ui::Style& style, const DayTable& table);

/// The end of `day_view`, in week_view.cpp. Empty if there is nothing to tell.
[[nodiscard]] std::string week_view(const ui::Style& style, const DayTable& table);

}  // namespace hilo::app
