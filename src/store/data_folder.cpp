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

bool current_folder_has_profile() {
    try {
        return is_taken(default_profile_name) && !is_foreign(default_profile_name);
    } catch (const platform::FileError&) {
        return false;
    }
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
        found_in_current_folder_ = current_folder_has_profile();
        path_ = found_in_current_folder_ ? "." : users_data_folder();
    }
    path_ = platform::real_path(with_home_folder(path_));
}

Path DataFolder::default_profile() const {
    return path_ / default_profile_name;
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
