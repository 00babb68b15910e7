#include "games/bank/daily_run.hpp"

#include "games/bank/records.hpp"
#include "games/bank/unfinished.hpp"

namespace hilo::games::bank {
namespace {

bool is_overtaken(const std::string& our_moves, const Progress& saved) {
    if (saved.is_done) return our_moves != saved.moves;
    // Ours may be ahead, if saving has failed.
    return !our_moves.starts_with(saved.moves);
}

}  // namespace

Progress progress_of(Date date, DailyHost& host) {
    // The moves are read first, because they are removed only once the history has the run.
    Progress progress{date, moves_in(host.unfinished(), date)};
    const Day day = look_up(date, std::bind_front(&DailyHost::look_back, &host));
    progress.is_done = day.played.contains(date);
    if (day.record) {
        progress.finished = run_in(*day.record);
        progress.moves = letters_of(progress.finished->turns);
    }
    // A run that is still in play after midnight keeps its streak alive.
    progress.day_streak = day.played.current_streak(progress.is_done ? host.today() : date);
    return progress;
}

DailyRun::Opening DailyRun::open() {
    Opening opening{progress_of(host_->today(), *host_)};
    if (is_in_play_ && progress_.date != opening.today.date) {
        progress_.day_streak = opening.today.day_streak;
        if (opening.today.is_done) return opening;
        opening.dropped = progress_.date;
    }
    progress_ = opening.today;
    is_in_play_ = !progress_.is_done;
    return opening;
}

bool DailyRun::keep(const std::string& moves) {
    const Date date = progress_.date;
    if (moves.size() < BankItGame::turns) {
        host_->change_unfinished(
            [date, moves](std::string_view text) { return with_moves(text, date, moves); });
    }
    progress_ = progress_of(date, *host_);
    is_in_play_ = !progress_.is_done;
    if (!is_overtaken(moves, progress_)) return true;

    if (progress_.is_done) {  // so the moves that were just saved belong to no run
        host_->change_unfinished([date](std::string_view text) { return without_run(text, date); });
    }
    return false;
}

}  // namespace hilo::games::bank
