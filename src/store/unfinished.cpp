// The part of `Scorebook` that keeps a game's unfinished rounds: a small file beside its history,
// whose text the store does not look into.
#include <algorithm>

#include "store/folder_lock.hpp"
#include "store/safe_writes.hpp"
#include "store/scorebook.hpp"

namespace hilo::store {
namespace {

Path unfinished_file(const Path& profile, const RecordFormat& format) {
    return history_folder(profile) / (std::string(format.name) + ".unfinished");
}

/// Empty if there is no such file. Throws if there is one that cannot be read.
std::string read_text(const Path& file) {
    constexpr std::size_t max_size = 4096;
    if (platform::kind_of_target(file) != platform::Kind::Regular) return "";
    return platform::File(file, platform::File::Mode::Read).read(0, max_size);
}

/// All or nothing, and durable. An empty text has no file. The caller holds the `FolderLock`.
void change_text(const Path& profile, const RecordFormat& format, const TextChange& change) {
    const Path file = unfinished_file(profile, format);
    const std::string old = read_text(file);
    const std::string changed = change(old);
    if (changed == old) return;
    if (changed.empty()) {
        platform::delete_file(file);
    } else {
        make_folders(file.parent_path(), profile);
        replace_file(file, changed, profile);
    }
}

}  // namespace

std::string Scorebook::unfinished(const RecordFormat& format) const {
    if (!location_) return "";
    check_owner();
    const std::string saved = read_text(unfinished_file(location_->profile, format));
    const TextChange& change = ledgers_.at(&format).waiting_move;
    return change ? change(saved) : saved;
}

void Scorebook::change_unfinished(const RecordFormat& format, TextChange change) {
    if (location_) ledgers_.at(&format).waiting_move = std::move(change);
}

bool Scorebook::has_unsaved_move() const {
    return std::ranges::any_of(
        ledgers_, [](const auto& entry) { return entry.second.waiting_move != nullptr; });
}

void Scorebook::save_move(const Location& location, const RecordFormat& format, Ledger& ledger) {
    const FolderLock lock(location.data_folder);
    reload();
    change_text(location.profile, format, ledger.waiting_move);
    ledger.waiting_move = nullptr;
}

// False if another window has saved the very same round, and ours is dropped.
bool Scorebook::admit_oldest(const Path& file, const RecordFormat& format, Ledger& ledger) const {
    const LookBack earlier = [&](const BackwardVisitor& visit) {
        History(file, format).look_back(visit);
    };
    if (format.admit(ledger.waiting.front(), earlier)) return true;
    ledger.waiting.pop_front();
    reload_history(file, format, ledger);
    return false;
}

void Scorebook::forget_moves(const Path& file, const RecordFormat& format, const Record& saved) {
    if (format.unfinished_after == nullptr) return;
    try {
        change_text(file, format,
                    [&](std::string_view text) { return format.unfinished_after(saved, text); });
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch)
        // The round is saved. Moves that stay behind do no harm, since the history has the run.
    }
}

}  // namespace hilo::store
