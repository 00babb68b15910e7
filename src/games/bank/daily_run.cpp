#include "games/bank/daily_run.hpp"

#include "games/bank/records.hpp"
#include "games/bank/unfinished.hpp"

namespace hilo::games::bank {
namespace {

bool is_overtaken(const std::string& our_moves, const Progress& saved) {
    if (saved.finished) return our_moves != letters_of(saved.finished->turns);
    // Ours may be ahead, if saving has failed.
    return saved.is_done || !our_moves.starts_with(saved.moves);
}

}  // namespace

Progress look_again(const Progress& known, DailyHost& host) {
    // The moves are read first, because they are removed only once the history has the run.
    const std::optional<std::string> unfinished = host.unfinished();
    bool was_read = false;
    const Day day =
        look_up(known.date, [&](const auto& visit) { was_read = host.look_back(visit); });

    Progress progress = known;
    progress.is_in_doubt = !unfinished || !was_read;
    progress.day_streak.reset();
    if (unfinished) progress.moves = moves_in(*unfinished, known.date);
    if (was_read) {
        progress.is_done = day.played.contains(known.date);
        progress.finished = day.record ? std::optional(run_in(*day.record)) : std::nullopt;
        // A run that is still in play after midnight keeps its streak alive.
        progress.day_streak =
            day.played.current_streak(progress.is_done ? host.today() : known.date);
    }
    return progress;
}

std::optional<Date> DailyRun::open() {
    const Date today = host_->today();
    std::optional<Date> dropped;
    if (progress_.date != today) {
        // Another window may have finished it.
        if (!progress_.is_done && !look_again(progress_, *host_).is_done) dropped = progress_.date;
        progress_ = {today};
    }
    progress_ = look_again(progress_, *host_);
    return dropped;
}

bool DailyRun::save_move(const BankItGame& game) {
    const Date date = progress_.date;
    const std::string moves = letters_of(game.played());
    if (game.is_over()) {
        progress_.is_done = true;
        progress_.finished = run_of(game, date);
    } else {
        progress_.moves = moves;
        host_->change_unfinished(
            [date, moves](std::string_view text) { return with_moves(text, date, moves); });
    }
    progress_ = look_again(progress_, *host_);
    if (!is_overtaken(moves, progress_)) return true;

    if (progress_.is_done) {  // so the moves that were just saved belong to no run
        host_->change_unfinished([date](std::string_view text) { return without_run(text, date); });
    }
    return false;
}

}  // namespace hilo::games::bank
