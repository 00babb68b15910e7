#include "store/data_folder.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "store/nickname.hpp"
#include "store/profile.hpp"
#include "store/safe_writes.hpp"

namespace hilo::store {

std::optional<ListedProfile> look_into(const Path& file) {
    try {
        Profile profile = load_profile(file);
        return ListedProfile{file, std::move(profile.nickname), profile.tally};
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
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

bool DataFolder::is_profile_path(const Path& file) const {
    if (file.parent_path() != profiles_folder()) return file == default_profile();
    return file.extension() == ".json" && !file.filename().string().starts_with('.');
}

std::vector<Path> DataFolder::profile_files() const {
    std::vector<Path> files = platform::list_folder(profiles_folder());
    std::erase_if(files, [this](const Path& file) { return !is_profile_path(file); });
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
