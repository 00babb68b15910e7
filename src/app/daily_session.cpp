#include "app/daily_session.hpp"

#include <algorithm>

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

void DailySession::keep_for_leaving(const std::string& lines_to_share) {
    const std::pair entry(session_->scorebook().nickname().value_or(""), lines_to_share);
    if (!lines_to_share.empty() && std::ranges::count(kept_for_leaving_, entry) == 0) {
        kept_for_leaving_.push_back(entry);
    }
}

void DailySession::print_lines_to_share(bool with_nicknames) const {
    ui::Console& console = session_->console();
    for (const auto& [nickname, lines] : kept_for_leaving_) {
        if (with_nicknames) console.print_paragraph("Played by " + nickname + ":");
        console.print(with_nicknames ? lines.substr(lines.find_first_not_of('\n')) : lines);
    }
}

}  // namespace hilo::app
