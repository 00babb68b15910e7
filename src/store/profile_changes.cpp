#include "store/profile_changes.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "store/folder_lock.hpp"
#include "store/history.hpp"
#include "store/profile.hpp"
#include "store/profile_names.hpp"
#include "store/safe_writes.hpp"

namespace hilo::store {
namespace {

/// A profile may keep its own nickname, even if a stray copy has that too.
void require_free(const DataFolder& folder, const Nickname& nickname, const Path& wanted_for) {
    const std::vector<Path> owners = with_nickname(folder, nickname.text());
    if (owners.empty() || std::ranges::count(owners, wanted_for) > 0) return;
    throw NicknameTaken(nickname.text(), owners.front());
}

bool is_damaged(const Path& file) {
    try {
        std::ignore = load_profile(file);
        return false;
    } catch (const DamagedProfile&) {
        return true;
    }
}

}  // namespace

Creation create_profile(const DataFolder& folder, const Nickname& nickname,
                        MayBeDefault may_be_default) {
    make_folders(folder.path());
    const FolderLock lock(folder.path());
    if (const auto owner = owner_of(folder, nickname.text())) {
        return {.file = owner->file, .is_new = false, .warning = owner->warning};
    }

    const Path file =
        may_be_default == MayBeDefault::Yes && !folder.has_default_profile()
            ? folder.default_profile()
            : free_name(folder.profiles_folder() / platform::path_from(nickname.file_stem()),
                        ".json");
    make_folders(file.parent_path(), folder.path());

    std::optional<Path> old_history;
    if (const Path history = history_folder(file); is_taken(history)) {
        old_history = free_name(Path(history) += ".old");
        platform::move_file(history, *old_history);
    }
    replace_file(file, format_profile({nickname.text()}));
    return {file, true, old_history};
}

std::string rename_profile(const DataFolder& folder, const Path& file, const Nickname& nickname) {
    const FolderLock lock(folder.path());
    require_free(folder, nickname, file);
    Profile profile = load_profile(file);
    std::string old = std::exchange(profile.nickname, nickname.text());
    replace_file(file, format_profile(profile));
    return old;
}

void delete_profile(const DataFolder& folder, const Path& file,
                    const std::function<bool()>& is_unchanged) {
    const FolderLock lock(folder.path());
    if (!is_unchanged()) throw Error("The profile has just changed. Try again.");
    require_writable(file);

    // The profile goes first: a history that a crash leaves behind is set aside like any other.
    platform::delete_file(file);
    platform::delete_folder(history_folder(file));
    platform::sync_folder(file.parent_path());
}

std::optional<Path> rebuild_profile(const DataFolder& folder, const Path& file,
                                    const Nickname& nickname, const RecordFormat& format) {
    const FolderLock lock(folder.path());
    if (!is_damaged(file)) return std::nullopt;
    require_free(folder, nickname, file);

    Replacement replacement(file);
    replacement.prepare(
        format_profile({nickname.text(), totals_in_history(file, format).value_or(Tally{})}));
    Path kept = free_name(Path(file) += ".damaged");
    if (platform::kind_of(file) == platform::Kind::Regular) {
        copy_durably(file, kept);  // not a move, so that there is a profile at every moment
    } else {
        platform::move_file(file, kept);  // a folder or a pipe cannot be copied
    }
    replacement.commit();
    replacement.sync();
    return kept;
}

std::optional<Tally> totals_in_history(const Path& file, const RecordFormat& format) {
    const History::End end = History(file, format).read_end();
    if (end.damage) throw Error(*end.damage);
    return end.last ? std::optional(end.last->tally) : std::nullopt;
}

}  // namespace hilo::store
