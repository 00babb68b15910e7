#include "store/folder_choice.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include <fmt/format.h>

#include "platform/process.hpp"
#include "store/folder_lock.hpp"
#include "store/history.hpp"
#include "store/profile.hpp"
#include "store/profile_names.hpp"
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
    const auto current = platform::current_folder();
    const Path entered = tidied(current ? current->as_entered / folder : folder);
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

/// Paths to the current folder and to each above it, nearest first. `folder` is its absolute path.
std::vector<Path> at_or_above(Path folder) {
    std::vector<Path> paths;
    for (Path up = ".";; up /= "..") {
        // Below a closed folder only a relative path leads anywhere, and above it only an absolute.
        paths.insert(paths.end(), {up, folder});
        if (!folder.has_relative_path()) return paths;
        folder = folder.parent_path();
    }
}

std::optional<Path> first_data_folder(const std::vector<Path>& folders) {
    for (const Path& folder : folders) {
        if (auto found = data_folder_at(folder)) return found;
        // A lock alone marks one whose last profile has gone. If that was a copy, repeating the
        // delete must not hit the original.
        if (FolderLock::is_in(folder)) return folder;
    }
    return std::nullopt;
}

std::optional<Path> users_data_folder() {
    const auto folder = platform::user_data_folder();
    return folder ? std::optional(*folder / "hilo") : std::nullopt;
}

/// A `cp -a` of the user's own data folder does, if its `profiles/` is a link.
bool shares_users_profiles(const DataFolder& folder) {
    const auto own = users_data_folder();
    return own && !platform::is_same_folder(*own, folder.path()) &&
           platform::is_same_folder(*own / profiles_name, folder.profiles_folder());
}

/// A copy of `profiles/` alone is no data folder, nor is one with no lock and no readable profile.
/// But only hilo makes such a history.
std::optional<Path> copy_of_history(const DataFolder& in_use, std::string_view name,
                                    const std::vector<Path>& folders) {
    const std::vector<Path> files = answering_to(in_use, name);
    if (files.empty()) return std::nullopt;
    const Path history = history_folder(files.front());
    for (const Path& folder : folders) {
        for (const Path& holder : {folder, folder / profiles_name}) {
            Path copy = holder / history.filename();
            if (platform::is_folder(copy) && !platform::is_same_folder(copy, history)) return copy;
        }
    }
    return std::nullopt;
}

/// Why the user may mean another profile than `name` in the data folder in use. Nothing if there is
/// no doubt.
std::optional<std::string> doubt_about(const DataFolder& in_use, std::string_view name) {
    const auto current = platform::current_folder();
    if (!current) return "The current folder has been removed";
    const auto shown = [&](const Path& path) { return tidied(current->real / path).string(); };
    for (const Path& start : {current->real, current->as_entered}) {
        const std::vector<Path> around = at_or_above(start);
        const auto nearest = first_data_folder(around);
        if (!nearest) {
            const auto copy = copy_of_history(in_use, name, around);
            if (copy) return "There is a history of the same name in " + shown(*copy);
        } else if (!platform::is_same_folder(*nearest, in_use.path())) {
            const char* what = is_data_folder(*nearest) ? "data folder" : "emptied data folder";
            return fmt::format("You are inside the {} {}", what, shown(*nearest));
        } else if (shares_users_profiles(in_use)) {
            return "The profiles here are linked with those of your usual data folder";
        }
    }
    return std::nullopt;
}

/// A nickname can look like such a path too.
bool is_absolute_path_of_profile(const DataFolder& folder, std::string_view name) {
    return platform::path_from(name).is_absolute() &&
           std::ranges::any_of(folder.profile_files(),
                               [&](const Path& file) { return is_file_name(folder, name, file); });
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
        const auto own = users_data_folder();
        if (!own) {
            throw Error(
                "The environment names no home folder. Name a data folder with --data-dir.");
        }
        folder = *own;
    }
    folder = with_home_folder(folder);
    return DataFolder(platform::real_path(data_folder_of_profiles(folder).value_or(folder)));
}

DataFolder choose_folder_to_change(const std::optional<std::string>& option,
                                   std::string_view name) {
    DataFolder folder = choose_data_folder(option);
    // HILO_DATA_DIR settles nothing, since people set it once and forget it.
    if (option || is_absolute_path_of_profile(folder, name)) return folder;
    if (const auto doubt = doubt_about(folder, name)) {
        throw Error(fmt::format(
            "Nothing was changed. {}, and the data folder in use is {}. Name the one that you mean "
            "with --data-dir, or give the absolute path of a profile in the one in use.",
            *doubt, folder.path().string()));
    }
    return folder;
}

}  // namespace hilo::store
