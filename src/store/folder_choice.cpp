#include "store/folder_choice.hpp"

#include <cstdint>

#include "platform/process.hpp"
#include "store/folder_lock.hpp"
#include "store/profile.hpp"
#include "store/safe_writes.hpp"

namespace hilo::store {
namespace {

/// A `player.json` does not count: it may be the default profile of a folder called profiles.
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

bool is_data_folder(const Path& folder) {
    try {
        const Path profile = folder / default_profile_name;
        if (is_taken(profile) && !is_foreign(profile)) return true;
        if (!FolderLock::is_in(folder)) return has_readable_further_profile(folder);
        // These two outlast every delete, so that the next command acts on the same folder.
        const Path profiles = folder / profiles_name;
        return is_taken(profiles) && platform::kind_of(profiles) != platform::Kind::Regular;
    } catch (const platform::FileError&) {
        return false;
    }
}

/// With no `.`, no `..` and no slash at its end. It follows no link, and so needs no access.
Path tidied(const Path& folder) {
    return (folder / "").lexically_normal().parent_path();
}

/// The data folder whose `profiles/` this is, or will be once it is made.
std::optional<Path> data_folder_of_profiles(const Path& folder) {
    const Path entered = tidied(platform::current_folder() / folder);
    // If profiles/ is a link, only the path that was taken leads back from it.
    for (const Path& parent : {entered.parent_path(), folder / ".."}) {
        const Path profiles = parent / profiles_name;
        const bool is_its_profiles = platform::is_folder(folder)
                                         ? platform::is_same_folder(folder, profiles)
                                         : entered == profiles;
        if (!is_its_profiles || !is_data_folder(parent)) continue;
        // A player called Player makes it look like a data folder, so it takes a lock to be one.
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
