#include "store/data_folder.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include <fmt/ranges.h>

#include "store/disk/file.hpp"
#include "store/nickname.hpp"
#include "store/profile_file.hpp"
#include "text/display.hpp"

namespace hilo::store {
namespace {

constexpr const char* default_profile_name = "player.json";

Path environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Path users_data_folder() {
    if (const Path data = environment("XDG_DATA_HOME"); data.is_absolute()) return data / "hilo";
    if (const Path home = environment("HOME"); !home.empty()) return home / ".local/share/hilo";
    throw Error("HOME is not set, so there is no data folder. Name one with --data-dir.");
}

std::string known_names(const Leaderboard& board) {
    std::vector<std::string> names;
    names.reserve(board.ranked.size());
    for (const auto& profile : board.ranked) names.push_back(text::shorten(profile.nickname, 80));
    std::string known = names.empty() ? "Make one with \"hilo profiles create NAME\"."
                                      : fmt::format("Known profiles: {}.", fmt::join(names, ", "));
    for (const std::string& problem : board.problems) known += " " + problem;
    return known;
}

}  // namespace

DataFolder::DataFolder(const std::optional<Path>& chosen)
    : path_(chosen.value_or(environment("HILO_DATA_DIR"))) {
    if (path_.empty()) {
        std::error_code ignored;  // a current folder that cannot be read holds no profile
        found_in_current_folder_ =
            exists(std::filesystem::symlink_status(default_profile_name, ignored));
        path_ = found_in_current_folder_ ? "." : users_data_folder();
    }
    std::error_code error;
    const Path resolved = weakly_canonical(absolute(path_, error), error);
    if (error || resolved.empty()) throw Error("find the data folder", path_, error);
    path_ = resolved;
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
    } catch (const Error&) {
        return false;
    }
}

std::vector<Path> DataFolder::profile_files() const {
    std::vector<Path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(profiles_folder(), error)) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (entry.path().extension() == ".json" && !hidden) files.push_back(entry.path());
    }
    if (error && error != std::errc::no_such_file_or_directory &&
        error != std::errc::not_a_directory) {
        throw Error("read", profiles_folder(), error);
    }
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
        } catch (const Error& error) {
            board.problems.emplace_back(error.what());
        }
    }
    std::ranges::sort(board.ranked, {}, [](const ListedProfile& profile) {
        return std::tuple(-profile.tally.best_streak, -profile.tally.wins, profile.file);
    });
    return board;
}

std::vector<Path> DataFolder::with_nickname(std::string_view nickname) const {
    std::vector<Path> files;
    for (const ListedProfile& profile : leaderboard().ranked) {
        if (same_name(profile.nickname, nickname)) files.push_back(profile.file);
    }
    return files;
}

Path DataFolder::find(std::string_view name) const {
    const std::vector<Path> namesakes = with_nickname(name);
    if (namesakes.size() == 1) return namesakes.front();

    for (const Path& file : namesakes.empty() ? profile_files() : namesakes) {
        if (same_name(file.stem().string(), name) || same_name(file.filename().string(), name)) {
            return file;
        }
    }
    if (!namesakes.empty()) {
        throw Error(fmt::format("Both {} and {} have the nickname \"{}\". Give the file's name.",
                                namesakes[0].filename().string(), namesakes[1].filename().string(),
                                name));
    }
    throw Error(fmt::format("There is no profile \"{}\". {}", name, known_names(leaderboard())));
}

}  // namespace hilo::store
