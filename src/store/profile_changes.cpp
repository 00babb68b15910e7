#include "store/profile_changes.hpp"

#include <fcntl.h>
#include <string>
#include <tuple>

#include "store/disk/file.hpp"
#include "store/disk/folder_lock.hpp"
#include "store/disk/replacement.hpp"
#include "store/history.hpp"
#include "store/profile_file.hpp"

namespace hilo::store {
namespace {

void require_free(const DataFolder& folder, const Nickname& nickname, const Path& wanted_for) {
    for (const Path& owner : folder.with_nickname(nickname.text())) {
        if (owner != wanted_for) throw NicknameTaken(nickname, owner);
    }
}

bool is_damaged(const Path& file) {
    try {
        std::ignore = load_profile(file);
        return false;
    } catch (const DamagedProfile&) {
        return true;
    }
}

void copy_durably(const Path& from, const Path& to) {
    std::error_code error;
    Rollback remove_copy([&] { std::filesystem::remove(to, error); });
    if (!copy_file(from, to, error)) throw Error("write", to, error);
    File(to, O_RDONLY).sync();
    sync_folder(to.parent_path());
    remove_copy.cancel();
}

}  // namespace

Creation create_profile(const DataFolder& folder, const Nickname& nickname, Place place) {
    make_folders(folder.path());
    const FolderLock lock(folder.path());
    if (const auto owners = folder.with_nickname(nickname.text()); !owners.empty()) {
        return {owners.front(), false, std::nullopt};
    }

    const Path file = place == Place::DefaultIfFree && !folder.has_default_profile()
                          ? folder.default_profile()
                          : free_name(folder.profiles_folder() / nickname.file_stem(), ".json");
    make_folders(file.parent_path());

    std::optional<Path> old_history;
    if (const Path history = history_folder(file); is_taken(history)) {
        old_history = free_name(history.string() + ".old");
        move_file(history, *old_history);
    }
    replace_file(file, format_profile({nickname.text()}));
    return {file, true, old_history};
}

void rename_profile(const DataFolder& folder, const Path& file, const Nickname& nickname) {
    const FolderLock lock(folder.path());
    require_free(folder, nickname, file);
    Profile profile = load_profile(file);
    profile.nickname = nickname.text();
    replace_file(file, format_profile(profile));
}

void delete_profile(const DataFolder& folder, std::string_view name, const Path& file) {
    const FolderLock lock(folder.path());
    if (folder.find(name) != file) throw Error("The profiles have just changed. Try again.");

    // The profile goes first: a history that a crash leaves behind is set aside like any other.
    std::error_code error;
    if (!std::filesystem::remove(file, error)) throw Error("delete", file, error);
    remove_all(history_folder(file), error);
    if (error) throw Error("delete", history_folder(file), error);
    sync_folder(file.parent_path());
}

Tally totals_in_history(const Path& file) {
    const auto last = History(file, Game::HigherLower).last();
    return last ? last->tally : Tally{};
}

std::optional<Path> rebuild_profile(const DataFolder& folder, const Path& file,
                                    const Nickname& nickname) {
    const FolderLock lock(folder.path());
    if (!is_damaged(file)) return std::nullopt;
    require_free(folder, nickname, file);
    const std::string contents = format_profile({nickname.text(), totals_in_history(file)});
    Path kept = free_name(file.string() + ".damaged");

    if (std::error_code ignored; is_regular_file(file, ignored)) {
        // A copy rather than a move, so that there is a profile at every moment.
        Replacement replacement(file, contents);
        copy_durably(file, kept);
        replacement.commit();
        replacement.sync();
    } else {
        move_file(file, kept);  // a folder, a pipe or a dead link cannot be copied
        Rollback move_back([&] { std::filesystem::rename(kept, file, ignored); });
        replace_file(file, contents);
        move_back.cancel();
    }
    return kept;
}

}  // namespace hilo::store
