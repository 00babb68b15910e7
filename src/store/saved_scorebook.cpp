#include "store/saved_scorebook.hpp"

#include <algorithm>
#include <utility>

#include "store/disk/folder_lock.hpp"
#include "store/disk/replacement.hpp"
#include "store/format/record.hpp"
#include "store/nickname.hpp"
#include "store/profile_file.hpp"

namespace hilo::store {
namespace {

Standing standing_on_disk(Game game, const Profile& profile, const std::optional<Record>& last) {
    if (game == Game::Guess) return {last ? last->tally : Tally{}};

    // The profile has the last word: it may have been edited, or a crash may have left the history
    // one round ahead.
    Standing standing{profile.tally};
    if (last) {
        standing.tally.streak =
            std::min({last->tally.streak, profile.tally.best_streak, profile.tally.wins});
        standing.number = std::get<CallOutcome>(last->round).next;
    }
    return standing;
}

}  // namespace

SavedScorebook::SavedScorebook(Path data_folder, Path file)
    : data_folder_(std::move(data_folder)), file_(std::move(file)) {
    reload();
}

void SavedScorebook::add(const Round& round) {
    const Game game = game_of(round);
    standings_[game] = standings_[game].after(round);
    waiting_[game].push_back({current_time(), round, standings_[game].tally});
}

Statistics SavedScorebook::statistics() {
    reload();
    Statistics statistics = totals();
    const auto add_insight = [&](const Record& record) { statistics.insights.add(record.round); };
    for (const Game game : games) {
        statistics.skipped += read_history(game, std::nullopt, add_insight);
    }
    return statistics;
}

Skipped SavedScorebook::read_history(Game game, std::optional<std::size_t> count,
                                     const RecordVisitor& visit) const {
    const std::vector<Record>& waiting = waiting_[game];
    const std::size_t from_memory = std::min(waiting.size(), count.value_or(waiting.size()));
    if (count) *count -= from_memory;
    Skipped skipped = History(file_, game).read(count, visit);
    for (std::size_t i = waiting.size() - from_memory; i < waiting.size(); ++i) visit(waiting[i]);
    return skipped;
}

void SavedScorebook::reload() {
    reload_profile();
    for (const Game game : games) rebase(game);
}

void SavedScorebook::save(Game game) {
    if (waiting_[game].empty()) return;
    const FolderLock lock(data_folder_);
    reload_profile();
    rebase(game);

    // Guess the Number keeps its totals in its history alone.
    Profile updated = profile_;
    std::optional<Replacement> new_profile;
    if (game == Game::HigherLower) {
        updated.tally = standings_[game].tally;
        new_profile.emplace(file_, format_profile(updated));
    }
    History(file_, game).append(waiting_[game], [&] {
        if (new_profile) new_profile->commit();
    });
    waiting_[game].clear();
    profile_ = std::move(updated);
    if (new_profile) new_profile->sync();
}

void SavedScorebook::reload_profile() {
    Profile found = load_profile(file_);
    // A rename keeps the totals, and a reset keeps the name. A change of both is a newcomer.
    const auto rounds = [](const Profile& profile) {
        return profile.tally.wins + profile.tally.losses;
    };
    if (rounds(found) < rounds(profile_) && !same_name(found.nickname, profile_.nickname)) {
        throw Error(file_.string() + " now holds another player's profile. Put yours back.");
    }
    profile_ = std::move(found);
}

/// Replays the waiting rounds on top of what is on the disk now.
void SavedScorebook::rebase(Game game) {
    Standing standing = standing_on_disk(game, profile_, History(file_, game).last());
    for (Record& record : waiting_[game]) {
        standing = standing.after(record.round);
        record.tally = standing.tally;
    }
    standings_[game] = standing;
}

}  // namespace hilo::store
