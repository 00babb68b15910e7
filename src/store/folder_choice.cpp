#include "store/folder_choice.hpp"

#include "platform/process.hpp"
#include "store/profile.hpp"
#include "store/safe_writes.hpp"

namespace hilo::store {
namespace {

/// The lock and `profiles/` outlast every delete, so that the next command acts on the same folder.
/// Either one alone may be left over, or another program's.
bool is_data_folder(const Path& folder) {
    try {
        const Path profile = folder / default_profile_name;
        if (is_taken(profile) && !is_foreign(profile)) return true;
        const Path profiles = folder / profiles_name;
        return is_taken(folder / FolderLock::file_name) && is_taken(profiles) &&
               platform::kind_of(profiles) != platform::Kind::Regular;
    } catch (const platform::FileError&) {
        return false;
    }
}

/// One stands in a data folder at its top, or else in its `profiles/`.
std::optional<Path> data_folder_stood_in() {
    if (is_data_folder(".")) return ".";
    // If profiles/ is a link, only the shell's PWD knows from where it was entered.
    const Path entered_from = platform::path_from(platform::environment("PWD")).parent_path();
    for (const Path& parent : {entered_from, Path("..")}) {
        if (platform::is_same_folder(".", parent / profiles_name) && is_data_folder(parent)) {
            return parent;
        }
    }
    return std::nullopt;
}

Path users_data_folder() {
    if (const auto folder = platform::user_data_folder()) return *folder / "hilo";
    throw Error("The environment names no home folder. Name a data folder with --data-dir.");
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
    const Path named = platform::path_from(option.value_or(platform::environment("HILO_DATA_DIR")));
    if (!named.empty()) return DataFolder(platform::real_path(with_home_folder(named)));
    if (const auto here = data_folder_stood_in()) {
        return DataFolder(platform::real_path(*here), DataFolder::Origin::CurrentFolder);
    }
    return DataFolder(platform::real_path(with_home_folder(users_data_folder())));
}

}  // namespace hilo::store
