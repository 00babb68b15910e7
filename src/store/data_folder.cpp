#include "store/data_folder.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "platform/process.hpp"
#include "store/nickname.hpp"
#include "store/profile.hpp"
#include "store/safe_writes.hpp"

namespace hilo::store {
namespace {

constexpr const char* default_profile_name = "player.json";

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

DataFolder::DataFolder(const std::optional<std::string>& chosen)
    : path_(platform::path_from(chosen.value_or(platform::environment("HILO_DATA_DIR")))) {
    if (path_.empty()) {
        const std::optional<Path> here = data_folder_stood_in();
        found_from_current_folder_ = here.has_value();
        path_ = here ? *here : users_data_folder();
    }
    path_ = platform::real_path(with_home_folder(path_));
}

Path DataFolder::default_profile() const {
    return path_ / default_profile_name;
}

Path DataFolder::profiles_folder() const {
    return path_ / profiles_name;
}

bool DataFolder::has_default_profile() const {
    return is_taken(default_profile());
}

bool DataFolder::has_several_profiles() const {
    try {
        return profile_files().size() > 1;
    } catch (const platform::FileError&) {
        return true;
    }
}

bool DataFolder::has_further_profiles() const {
    return has_several_profiles() || (!has_default_profile() && !profile_files().empty());
}

std::vector<Path> DataFolder::profile_files() const {
    std::vector<Path> files = platform::list_folder(profiles_folder());
    std::erase_if(files, [](const Path& file) {
        return file.extension() != ".json" || file.filename().string().starts_with('.');
    });
    std::ranges::sort(files);
    if (has_default_profile()) files.insert(files.begin(), default_profile());
    return files;
}

Leaderboard DataFolder::leaderboard() const {
    Leaderboard board;
    for (const Path& file : profile_files()) {
        try {
            Profile profile = load_profile(file);
            board.ranked.push_back({file, std::move(profile.nickname), profile.tally});
        } catch (const std::runtime_error& error) {
            board.unreadable.emplace(file, error.what());
        }
    }
    std::ranges::sort(board.ranked, {}, [](const ListedProfile& profile) {
        return std::tuple(-profile.tally.best_streak, -profile.tally.wins,
                          name_order(profile.nickname), profile.file);
    });
    return board;
}

}  // namespace hilo::store
