#include "app/daily_session.hpp"

#include <algorithm>
#include <tuple>

#include "app/clock.hpp"
#include "app/session.hpp"

namespace hilo::app {

games::Date DailySession::today() const {
    return app::today();
}

bool DailySession::look_back(const store::BackwardVisitor& visit) {
    return session_->try_reading(
        [&] { session_->scorebook().look_back(daily_game().format, visit); });
}

std::optional<std::string> DailySession::unfinished() {
    std::optional<std::string> text;
    session_->try_reading([&] { text = session_->scorebook().unfinished(daily_game().format); });
    return text;
}

void DailySession::change_unfinished(store::TextChange change) {
    session_->scorebook().change_unfinished(daily_game().format, std::move(change));
    session_->save();
}

void DailySession::keep_for_leaving(games::Date day, const std::string& lines_to_share) {
    const Kept kept{session_->profile(), session_->scorebook().nickname().value_or(""), day,
                    lines_to_share};
    if (std::ranges::count(kept_for_leaving_, kept) == 0) kept_for_leaving_.push_back(kept);
}

void DailySession::print_lines_to_share(bool with_nicknames) const {
    ui::Console& console = session_->console();
    const auto folder = session_->folder();
    for (const Kept& kept : kept_for_leaving_) {
        if (folder && !is_on_disk(kept, *folder)) continue;
        const std::string& lines = kept.lines;
        if (with_nicknames) console.print_paragraph("Played by " + kept.nickname + ":");
        console.print(with_nicknames ? lines.substr(lines.find_first_not_of('\n')) : lines);
    }
}

bool DailySession::is_on_disk(const Kept& kept, const store::DataFolder& folder) const {
    const Game& game = daily_game();
    std::map<games::Date, games::DayEntry> saved;
    session_->try_reading([&] {
        const store::Scorebook book({&game.format}, {{folder.path(), kept.profile}});
        const auto read = [&](const store::RecordVisitor& visit) {
            std::ignore = book.read(game.format, std::nullopt, visit);
        };
        saved = game.daily->day_entries({}, kept.day, kept.day, read);
    });
    return saved.contains(kept.day) && saved.at(kept.day).to_share == kept.lines;
}

}  // namespace hilo::app
