#include "store/data_folder.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/ranges.h>

#include "platform/process.hpp"
#include "store/nickname.hpp"
#include "store/profile.hpp"
#include "store/safe_writes.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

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

/// Follows the links among its folders. A file that is itself a link keeps its own path.
Path in_real_folder(const Path& file) {
    return platform::real_path(file.parent_path()) / file.filename();
}

/// A file's name counts in any case, so the whole folder has to be looked through.
std::optional<Path> namesake_in(const Path& folder, const Path& file) {
    for (const Path& other : platform::list_folder(folder)) {
        if (other != file && same_name(other.filename().string(), file.filename().string())) {
            return other;
        }
    }
    return std::nullopt;
}

bool is_named_after(const Path& file, std::string_view nickname) {
    const std::string stem = file.stem().string();
    const auto valid = Nickname::parse(nickname);
    return same_name(stem, nickname) || (valid && same_name(stem, valid->file_stem()));
}

/// Whether it is like alice-2.json, which hilo makes only if alice.json is someone else's.
bool is_numbered_after(const Path& file, std::string_view nickname) {
    const std::string stem = file.stem().string();
    const std::size_t hyphen = stem.rfind('-');
    const auto valid = Nickname::parse(nickname);
    return valid && hyphen != std::string::npos &&
           same_name(stem.substr(0, hyphen), valid->file_stem()) &&
           text::parse_integer<int>(stem.substr(hyphen + 1));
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

std::map<Path, std::string> DataFolder::file_names(const Leaderboard& board) const {
    std::vector<Path> files;
    std::multiset<std::string> in_use;
    for (const ListedProfile& profile : board.ranked) {
        files.push_back(profile.file);
        in_use.insert(text::fold(profile.nickname));
    }
    for (const auto& [file, problem] : board.unreadable) files.push_back(file);
    for (const Path& file : files) in_use.insert(text::fold(file.filename().string()));

    std::map<Path, std::string> names;
    for (const Path& file : files) {
        const std::string name = file.filename().string();
        const bool is_clear = file == default_profile() || in_use.count(text::fold(name)) == 1;
        names[file] = is_clear ? name : "profiles/" + name;
    }
    return names;
}

std::string DataFolder::known_names(const Leaderboard& board, std::size_t most_listed) const {
    std::vector<std::string> names;
    names.reserve(board.ranked.size() + board.unreadable.size());
    for (const auto& profile : board.ranked) {
        names.push_back(text::shorten(profile.nickname, 40, "~"));
    }
    for (const auto& [file, name] : file_names(board)) {
        if (board.unreadable.contains(file)) names.push_back(name + " (unreadable)");
    }
    if (names.empty()) return "Make one with \"hilo profiles create NAME\".";

    const std::size_t total = names.size();
    names.resize(std::min(total, most_listed));
    const std::string more =
        total > most_listed ? fmt::format(" and {} more", total - most_listed) : "";
    return fmt::format("Known profiles: {}{}.", fmt::join(names, ", "), more);
}

bool DataFolder::is_file_name(std::string_view name, const Path& file) const {
    const Path typed = platform::path_from(name);
    // Not ./player.json, which whoever types it means from the current folder.
    if (same_name(file.filename().string(), name) || path_ / typed == file) return true;
    return typed.is_absolute() && typed.filename() == file.filename() &&
           in_real_folder(typed) == in_real_folder(file);
}

std::optional<Path> DataFolder::namesake_here(std::string_view name, const Path& file) const {
    const Path typed = platform::path_from(name);
    if (typed.is_absolute() || !is_file_name(name, file)) return std::nullopt;
    try {
        const Path own = in_real_folder(file);
        // In a backup of the data folder, bob.json also means its profiles/bob.json.
        for (const Path& meant : {typed, file.lexically_relative(path_)}) {
            const Path here = in_real_folder("." / meant);
            if (here == own) return std::nullopt;  // even beside a name that differs only in case
            if (auto other = namesake_in(here.parent_path(), own)) return other;
        }
        return std::nullopt;
    } catch (const platform::FileError&) {
        return std::nullopt;  // the current folder is gone, or closed to us as after sudo -u
    }
}

std::vector<Path> DataFolder::answering_to(std::string_view name) const {
    std::vector<Path> files = with_nickname(name);
    for (const Path& file : profile_files()) {
        if (is_file_name(name, file) && std::ranges::count(files, file) == 0) files.push_back(file);
    }
    return files;
}

std::vector<Path> DataFolder::with_nickname(std::string_view nickname) const {
    const Leaderboard board = leaderboard();
    std::vector<Path> files;
    for (const ListedProfile& profile : board.ranked) {
        if (same_name(profile.nickname, nickname)) files.push_back(profile.file);
    }
    return original_first(nickname, std::move(files), board);
}

std::vector<Path> DataFolder::original_first(std::string_view nickname, std::vector<Path> files,
                                             const Leaderboard& board) const {
    const bool has_numbered_file = std::ranges::any_of(
        files, [&](const Path& file) { return is_numbered_after(file, nickname); });
    // The nickname in a damaged file is unknown, but all except the default are named after theirs.
    for (const auto& [file, problem] : board.unreadable) {
        if (has_numbered_file || file == default_profile()) continue;
        if (is_named_after(file, nickname)) files.push_back(file);
    }
    // A readable default profile wins, and then the file that is named after the nickname.
    // Otherwise, a copy's path is longer than its original's, as in "ada - Copy.json".
    std::ranges::sort(files, {}, [&](const Path& file) {
        return std::tuple(file != default_profile(), !is_named_after(file, nickname),
                          file.native().size(), file);
    });
    return files;
}

std::map<Path, Path> DataFolder::stray_copies(const Leaderboard& board) const {
    std::map<std::string, std::vector<Path>> files_by_nickname;
    for (const ListedProfile& profile : board.ranked) {
        files_by_nickname[text::fold(profile.nickname)].push_back(profile.file);
    }
    std::map<Path, Path> strays;
    for (const ListedProfile& profile : board.ranked) {
        const std::vector<Path>& files = files_by_nickname.at(text::fold(profile.nickname));
        const Path original = original_first(profile.nickname, files, board).front();
        if (profile.file != original) strays.emplace(profile.file, original);
    }
    return strays;
}

std::string DataFolder::both_of(const std::vector<Path>& files) const {
    auto names = file_names(leaderboard());
    return fmt::format("Both {} and {}", names[files[0]], names[files[1]]);
}

std::optional<Found> DataFolder::owner_of(std::string_view nickname) const {
    const std::vector<Path> files = with_nickname(nickname);
    if (files.empty()) return std::nullopt;
    if (files.size() == 1) return Found{files.front()};

    const std::string both = fmt::format("{} have the nickname \"{}\".", both_of(files), nickname);
    if (files[0] != default_profile() && !is_named_after(files[0], nickname)) {
        throw Error(both + " Give the file's name with --profile, or move one of them away.");
    }
    return Found{files[0],
                 both + " The first is used. If the other is a stray copy, move it away."};
}

Found DataFolder::find(const std::optional<std::string>& name) const {
    if (name) {
        if (const auto found = look_up(*name)) return *found;
        throw Error(
            fmt::format("There is no profile \"{}\". {}", *name, known_names(leaderboard(), 10)));
    }
    if (has_default_profile()) return {default_profile()};
    if (profile_files().empty()) {
        throw Error("There is no profile yet in " + path_.string() +
                    R"(. Run "hilo" to make one.)");
    }
    throw Error("There is no default profile in " + path_.string() +
                R"(. Pick one of "hilo profiles" with --profile NAME.)");
}

std::optional<Found> DataFolder::look_up(std::string_view name) const {
    if (auto owner = owner_of(name)) return owner;
    // Only the whole name counts: after a rename, guest.json is no longer Guest's.
    std::vector<Path> files = profile_files();
    std::erase_if(files, [&](const Path& file) { return !is_file_name(name, file); });
    if (files.empty()) return std::nullopt;
    if (files.size() == 1) return Found{files.front()};

    // The default profile's name is its path in the folder too.
    const std::string both = both_of(files) + " have that name.";
    if (files[0] != default_profile()) throw Error(both + " Give one of these paths.");
    return Found{files[0], both + " The first is used."};
}

}  // namespace hilo::store
