#include "store/scorebook.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "store/folder_lock.hpp"
#include "store/nickname.hpp"
#include "store/safe_writes.hpp"
#include "text/display.hpp"

namespace hilo::store {
namespace {

/// Practice forgets older rounds, so that its memory has a limit. Its totals still count them.
constexpr std::size_t practice_rounds_kept = 10'000;

/// Adds a round to `standing`, and writes the new totals into its record.
void count_round(Record& record, Standing& standing) {
    record.tally = standing.tally.after(record.result);
    standing = {record.tally, record.tally.best_streak > standing.tally.best_streak, record};
}

/// The profile has the last word, and it may have been edited. Only the streak is the history's.
Tally tally_of(const Profile& profile, std::int64_t streak) {
    Tally tally = profile.tally;
    tally.streak = std::min({streak, tally.best_streak, tally.wins});
    return tally;
}

bool same_counts(const Tally& a, const Tally& b) {
    return a.wins == b.wins && a.losses == b.losses;
}

/// If the profile cannot be replaced, the record must go too, so that trying again is safe.
void commit_or_cut_back(Replacement& new_profile, const History& history, std::size_t old_end) {
    try {
        new_profile.commit();
    } catch (const platform::FileError&) {
        history.cut_at(old_end);
        new_profile.give_up();
        throw;
    }
}

}  // namespace

Scorebook::Scorebook(const Formats& formats, std::optional<Location> location)
    : location_(std::move(location)),
      profile_(location_ ? load_profile(location_->profile) : Profile{}) {
    for (const RecordFormat* format : formats) {
        Ledger& ledger = ledgers_[format];
        if (location_) reload_history(location_->profile, *format, ledger);
    }
}

std::optional<std::string> Scorebook::nickname() const {
    return location_ ? std::optional(profile_.nickname) : std::nullopt;
}

const Standing& Scorebook::standing(const RecordFormat& format) const {
    return ledgers_.at(&format).standing;
}

void Scorebook::add(const RecordFormat& format, Fields fields, Result result) {
    const auto now = floor<std::chrono::seconds>(std::chrono::system_clock::now());
    Ledger& ledger = ledgers_.at(&format);
    ledger.waiting_move = nullptr;
    ledger.waiting.push_back({now, std::move(fields), result});
    count_round(ledger.waiting.back(), ledger.standing);
    if (!location_ && ledger.waiting.size() > practice_rounds_kept) ledger.waiting.pop_front();
}

std::optional<std::string> Scorebook::save() {
    if (!location_) return std::nullopt;  // practice
    std::optional<std::string> problem;
    for (auto& [format, ledger] : ledgers_) {
        try {
            if (ledger.waiting_move) save_move(*location_, *format, ledger);
        } catch (const FolderLocked& error) {
            return error.what();  // all the rest would wait as long again
        } catch (const std::runtime_error& error) {
            problem = error.what();
        }
        try {
            // One at a time, so that a crash leaves at most one round in doubt.
            while (!ledger.waiting.empty()) {
                const auto warning = save_oldest(*location_, *format, ledger);
                if (warning) problem = warning;
            }
        } catch (const FolderLocked& error) {
            return error.what();
        } catch (const std::runtime_error& error) {
            problem = error.what();
        }
    }
    return problem;
}

std::size_t Scorebook::unsaved() const {
    std::size_t rounds = 0;
    for (const auto& [format, ledger] : ledgers_) rounds += ledger.waiting.size();
    return location_ ? rounds : 0;
}

void Scorebook::abandon_unsaved() {
    if (!location_) return;
    for (auto& [format, ledger] : ledgers_) {
        ledger.waiting.clear();
        ledger.waiting_move = nullptr;
        count_standing(*format, ledger);
    }
}

std::vector<std::string> Scorebook::warnings() const {
    std::vector<std::string> messages;
    for (const auto& [format, ledger] : ledgers_) {
        if (ledger.damage) messages.push_back(*ledger.damage);
    }
    return messages;
}

void Scorebook::reload() {
    if (!location_) return;
    const Path& file = location_->profile;
    profile_ = load_own_profile(file);
    for (auto& [format, ledger] : ledgers_) reload_history(file, *format, ledger);
}

void Scorebook::check_owner() const {
    try {
        if (location_) std::ignore = load_own_profile(location_->profile);
    } catch (const DamagedProfile&) {  // NOLINT(bugprone-empty-catch)
        // It is taken to be still ours: hilo never gives a damaged file's place to a newcomer.
    }
}

void Scorebook::look_back(const RecordFormat& format, const BackwardVisitor& visit) const {
    const Ledger& ledger = ledgers_.at(&format);
    for (std::size_t i = ledger.waiting.size(); i-- > 0;) {
        if (!visit(ledger.waiting[i])) return;
    }
    check_owner();
    if (location_) History(location_->profile, format, ledger.uncommitted_at).look_back(visit);
}

Flaws Scorebook::read(const RecordFormat& format, std::optional<std::size_t> count,
                      const RecordVisitor& visit) const {
    const Ledger& ledger = ledgers_.at(&format);
    const std::deque<Record>& waiting = ledger.waiting;
    const std::size_t from_memory = std::min(waiting.size(), count.value_or(waiting.size()));
    if (count) *count -= from_memory;
    check_owner();
    Flaws flaws;
    if (location_) {
        flaws = History(location_->profile, format, ledger.uncommitted_at).read(count, visit);
    }
    for (std::size_t i = waiting.size() - from_memory; i < waiting.size(); ++i) visit(waiting[i]);
    return flaws;
}

Profile Scorebook::load_own_profile(const Path& file) const {
    Profile found = load_profile(file);
    if (is_same_player(file, found)) return found;
    constexpr int widest_nickname = 80;
    throw Error(fmt::format(
        "{} now has the nickname \"{}\". If that is a rename, rename it back to \"{}\" so that "
        "your rounds can be saved. If it is another player's profile, put yours back.",
        file.string(), text::shorten(found.nickname, 40, "~"),
        text::shorten(profile_.nickname, widest_nickname, "~")));
}

// Another nickname is a rename only if each history still has our last round, and the totals
// are unchanged or follow from the rounds since then. If we had no rounds, there must be none.
bool Scorebook::is_same_player(const Path& file, const Profile& found) const {
    if (same_name(found.nickname, profile_.nickname)) return true;
    Tally expected = profile_.tally;
    bool recognised = false;
    bool has_rounds = false;
    for (const auto& [format, ledger] : ledgers_) {
        const bool counts_in_profile = format->totals == RecordFormat::Totals::InProfile;
        const std::optional<Record>& ours = ledger.last_saved;
        bool has_ours = false;
        History(file, *format).look_back([&](const Record& record) {
            has_rounds = true;
            has_ours = record == ours;
            if (!has_ours && counts_in_profile) expected = expected.after(record.result);
            return !has_ours;
        });
        if (ours && !has_ours) return false;
        recognised = recognised || has_ours;
    }
    if (has_rounds && !recognised) return false;
    return same_counts(found.tally, profile_.tally) || same_counts(found.tally, expected);
}

// The rule for a round that was cut off: it is one round ahead of the profile, and either the
// save's temporary file is still there or the save was our own. Any other record is ordinary.
bool Scorebook::is_uncommitted(const Path& file, const Ledger& ledger, const Record& last) const {
    const bool one_round_ahead = same_counts(last.tally, profile_.tally.after(last.result));
    const bool our_failed_save = !ledger.waiting.empty() && ledger.waiting.front() == last;
    return one_round_ahead && (our_failed_save || Replacement::has_interrupted_save(file));
}

void Scorebook::reload_history(const Path& file, const RecordFormat& format, Ledger& ledger) const {
    const bool in_profile = format.totals == RecordFormat::Totals::InProfile;
    History::End end = History(file, format).read_end();
    ledger.damage = end.damage;
    ledger.uncommitted_at.reset();
    if (in_profile && end.last && is_uncommitted(file, ledger, *end.last)) {
        ledger.uncommitted_at = end.offset;
        end = History(file, format, ledger.uncommitted_at).read_end();
    }

    ledger.last_saved = end.last;
    count_standing(format, ledger);
}

// The saved totals, with the waiting rounds on top.
void Scorebook::count_standing(const RecordFormat& format, Ledger& ledger) const {
    Standing& standing = ledger.standing;
    standing = {.tally = ledger.last_saved ? ledger.last_saved->tally : Tally{},
                .last = ledger.last_saved};
    if (format.totals == RecordFormat::Totals::InProfile) {
        standing.tally = tally_of(profile_, standing.tally.streak);
    }
    for (Record& record : ledger.waiting) count_round(record, standing);
}

// Throws if the round is not saved. Returns a warning if it is, but may not survive a power cut.
std::optional<std::string> Scorebook::save_oldest(const Location& location,
                                                  const RecordFormat& format, Ledger& ledger) {
    // 1. Lock the folder.
    const FolderLock lock(location.data_folder);

    // 2. Read the files afresh, and add the round to their totals.
    reload();  // which counts the waiting rounds again, in `reload_history`
    // With no other home for the totals, a round after the damage would count on from wrong ones.
    if (format.totals == RecordFormat::Totals::InHistoryOnly && ledger.damage) {
        throw Error(*ledger.damage);
    }
    if (format.admit != nullptr && !admit_oldest(location.profile, format, ledger)) {
        return std::nullopt;
    }
    const Record record = ledger.waiting.front();
    const History history(location.profile, format);
    // An earlier save that stopped between steps 4 and 5 left a record that does not count.
    if (ledger.uncommitted_at) history.cut_at(*ledger.uncommitted_at);
    ledger.uncommitted_at.reset();

    // 3. Write the new profile beside the real one, if this game's totals are in it.
    std::optional<Replacement> new_profile;
    if (format.totals == RecordFormat::Totals::InProfile) {
        new_profile.emplace(location.profile, Replacement::Purpose::Round);
        new_profile->prepare(
            format_profile({profile_.nickname, record.tally, profile_.other_keys}));
    }

    // 4. Append the record to the history.
    const History::Appended appended = history.append(record);

    // 5. Rename the new profile over the real one, which is the commit, and sync the folder.
    if (new_profile) {
        commit_or_cut_back(*new_profile, history, appended.offset);
        profile_.tally = record.tally;
    }
    ledger.waiting.pop_front();  // now, or a failed sync would have the round saved twice
    ledger.last_saved = record;
    if (new_profile) new_profile->sync();

    forget_moves(location.profile, format, record);
    return appended.problem;
}

}  // namespace hilo::store
