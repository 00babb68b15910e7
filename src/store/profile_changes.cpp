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

/// Makes `profiles/` if need be.
Path free_further_file(const DataFolder& folder, const std::string& stem) {
    make_folders(folder.profiles_folder(), folder.path());
    return free_name(folder.profiles_folder() / platform::path_from(stem), ".json");
}

/// Moves a history that was left without its profile out of the next one's way, and returns where.
std::optional<Path> set_history_aside(const DataFolder& folder, const Path& file) {
    const Path history = history_folder(file);
    if (!is_taken(history)) return std::nullopt;
    Path aside = free_name(Path(history) += ".old");
    // After a crash in a delete, this is the history that the deleted profile lacks.
    for (const DeletedProfile& deleted : deleted_profiles(folder)) {
        if (deleted.old_file() == file && !is_taken(deleted.history())) aside = deleted.history();
    }
    platform::move_file(history, aside);
    return aside;
}

}  // namespace

Creation create_profile(const DataFolder& folder, const Nickname& nickname,
                        MayBeDefault may_be_default) {
    make_folders(folder.path());
    const FolderLock lock(folder.path());
    if (const auto owner = owner_of(folder, nickname.text())) {
        return {.file = owner->file, .is_new = false, .warning = owner->warning};
    }

    const Path file = may_be_default == MayBeDefault::Yes && !folder.has_default_profile()
                          ? folder.default_profile()
                          : free_further_file(folder, nickname.file_stem());
    const std::optional<Path> old_history = set_history_aside(folder, file);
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

DeletedProfile delete_profile(const DataFolder& folder, const Path& file,
                              const std::function<bool()>& is_unchanged) {
    const FolderLock lock(folder.path());
    if (!is_unchanged()) throw Error("The profile has just changed. Try again.");
    require_writable(file);

    // Even an empty history is kept, so that a restore can tell a whole delete from half of one.
    const Path history = history_folder(file);
    make_folders(history, platform::kind_of(file) == platform::Kind::Regular ? file : Path());
    // The profile goes first, so that nobody plays on without their history after a crash.
    DeletedProfile deleted = place_to_keep(file);
    move_durably({{file, deleted.file},
                  {history, deleted.history()},
                  {Replacement::sign_of_save(file), Replacement::sign_of_save(deleted.file)}});
    return deleted;
}

Restoration restore_profile(const DataFolder& folder, const DeletedProfile& deleted) {
    const FolderLock lock(folder.path());
    require_writable(deleted.file);
    std::string stem = deleted.old_file().stem().string();
    if (!is_damaged(deleted.file)) {
        const std::string nickname = load_profile(deleted.file).nickname;
        if (const auto owners = with_nickname(folder, nickname); !owners.empty()) {
            throw Error("Nothing was restored, since " + owners.front().string() +
                        " has that nickname now. Rename or delete that profile first.");
        }
        if (const auto valid = Nickname::parse(nickname)) stem = valid->file_stem();
    }

    const Path file =
        is_taken(deleted.old_file()) ? free_further_file(folder, stem) : deleted.old_file();
    // If no history is kept, a crash came between the two moves, and the one in place is ours.
    const std::optional<Path> old_history =
        is_taken(deleted.history()) ? set_history_aside(folder, file) : std::nullopt;
    move_durably({{deleted.history(), history_folder(file)},
                  {Replacement::sign_of_save(deleted.file), Replacement::sign_of_save(file)},
                  {deleted.file, file}});
    return {file, old_history};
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
