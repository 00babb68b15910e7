#include "store/folder_choice.hpp"

#include <cstdint>

#include "platform/process.hpp"
#include "store/folder_lock.hpp"
#include "store/profile.hpp"
#include "store/safe_writes.hpp"

namespace hilo::store {
namespace {

/// Whether its `profiles/` has a readable profile. A `player.json` there does not count, since it
/// could as well be the default profile of a data folder that is called "profiles".
bool has_readable_further_profile(const Path& folder) {
    // Another program's files may be many and large, and reading them all would stall the start.
    std::uintmax_t bytes_left = max_profile_size;
    try {
        for (const Path& file : DataFolder(folder).profile_files()) {
            const auto size = platform::size_of(file);
            if (file.filename() == default_profile_name || !size || *size > bytes_left) continue;
            if (look_into(file)) return true;
            bytes_left -= *size;
        }
        return false;
    } catch (const std::runtime_error&) {
        return false;
    }
}

/// Whether it has a `player.json`, or `profiles/` and the lock, or else a profile in `profiles/`.
bool is_data_folder(const Path& folder) {
    try {
        const Path profile = folder / default_profile_name;
        if (is_taken(profile) && !is_foreign(profile)) return true;
        if (FolderLock::is_in(folder)) {
            // It may be empty: a class's folder is still used after its last profile is deleted.
            const Path profiles = folder / profiles_name;
            return is_taken(profiles) && platform::kind_of(profiles) != platform::Kind::Regular;
        }
        // A copy that was made without hidden files has no lock. But every shell starts in the home
        // folder, and a backup of profiles/ there must not take the rounds that are played.
        return !platform::is_same_folder(folder, platform::home_folder()) &&
               has_readable_further_profile(folder);
    } catch (const platform::FileError&) {
        return false;
    }
}

/// The data folder whose `profiles/` this is, or will be once it is made.
std::optional<Path> data_folder_of_profiles(const Path& folder) {
    const Path entered = platform::as_entered(folder);
    // Through a link a folder has two parents: the one that holds the link, and its real one.
    for (const Path& parent : {entered.parent_path(), folder / ".."}) {
        const Path profiles = parent / profiles_name;
        const bool is_its_profiles = platform::is_folder(folder)
                                         ? platform::is_same_folder(folder, profiles)
                                         : entered == profiles;
        if (!is_its_profiles || !is_data_folder(parent)) continue;
        // It is a data folder of its own only if it has a lock. A player.json is not enough, since
        // that is also the file of a further profile with the nickname Player.
        if (FolderLock::is_in(folder) && is_data_folder(folder)) return std::nullopt;
        return parent;
    }
    return std::nullopt;
}

/// The data folder that this is, or whose `profiles/` it is.
std::optional<Path> data_folder_at(const Path& folder) {
    if (auto parent = data_folder_of_profiles(folder)) return parent;
    return is_data_folder(folder) ? std::optional(folder) : std::nullopt;
}

/// Shells leave the ~ in --data-dir=~/games as it is.
Path with_home_folder(const Path& path) {
    if (path.empty() || *path.begin() != "~") return path;
    if (platform::kind_of("~") == platform::Kind::Other) return path;  // a folder of that name
    const Path home = platform::home_folder();
    if (home.empty()) throw Error("The environment names no home folder for " + path.string());
    return home / path.lexically_relative("~");
}

}  // namespace

DataFolder choose_data_folder(const std::optional<std::string>& option) {
    Path folder = platform::path_from(option.value_or(platform::environment("HILO_DATA_DIR")));
    if (folder.empty()) {
        if (const auto here = data_folder_at(".")) {
            return DataFolder(platform::real_path(*here), DataFolder::Origin::CurrentFolder);
        }
        const auto own = platform::user_data_folder();
        if (!own) {
            throw Error(
                "The environment names no home folder. Name a data folder with --data-dir.");
        }
        folder = *own / "hilo";
    }
    folder = with_home_folder(folder);
    return DataFolder(platform::real_path(data_folder_of_profiles(folder).value_or(folder)));
}

}  // namespace hilo::store
