#include "store/profile_names.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/ranges.h>

#include "store/nickname.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace hilo::store {
namespace {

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

/// Orders the readable `files` of one nickname, with any damaged one that is named after it.
std::vector<Path> original_first(const DataFolder& folder, std::string_view nickname,
                                 std::vector<Path> files, const Leaderboard& board) {
    const bool has_numbered_file = std::ranges::any_of(
        files, [&](const Path& file) { return is_numbered_after(file, nickname); });
    // The nickname in a damaged file is unknown, but all except the default are named after theirs.
    for (const auto& [file, problem] : board.unreadable) {
        if (has_numbered_file || file == folder.default_profile()) continue;
        if (is_named_after(file, nickname)) files.push_back(file);
    }
    // A readable default profile wins, and then the file that is named after the nickname.
    // Otherwise, a copy's path is longer than its original's, as in "ada - Copy.json".
    std::ranges::sort(files, {}, [&](const Path& file) {
        return std::tuple(file != folder.default_profile(), !is_named_after(file, nickname),
                          file.native().size(), file);
    });
    return files;
}

/// "Both A and B", of the first two.
std::string both_of(const DataFolder& folder, const std::vector<Path>& files) {
    auto names = file_names(folder, folder.leaderboard());
    return fmt::format("Both {} and {}", names[files[0]], names[files[1]]);
}

}  // namespace

std::map<Path, std::string> file_names(const DataFolder& folder, const Leaderboard& board) {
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
        const bool is_clear =
            file == folder.default_profile() || in_use.count(text::fold(name)) == 1;
        names[file] = is_clear ? name : fmt::format("{}/{}", profiles_name, name);
    }
    return names;
}

std::string first_few(std::vector<std::string> names, std::size_t most_listed) {
    const std::size_t total = names.size();
    names.resize(std::min(total, most_listed));
    const std::string more =
        total > most_listed ? fmt::format(" and {} more", total - most_listed) : "";
    return fmt::format("{}{}", fmt::join(names, ", "), more);
}

std::string several_answer_to(std::string_view name, const std::vector<std::string>& choices) {
    return fmt::format(R"({} files answer to "{}". Give "{}" instead.)", choices.size(), name,
                       fmt::join(choices, "\" or \""));
}

std::string known_names(const DataFolder& folder, const Leaderboard& board,
                        std::size_t most_listed) {
    std::vector<std::string> names;
    names.reserve(board.ranked.size() + board.unreadable.size());
    for (const auto& profile : board.ranked) {
        names.push_back(text::shorten(profile.nickname, 40, "~"));
    }
    for (const auto& [file, name] : file_names(folder, board)) {
        if (board.unreadable.contains(file)) names.push_back(name + " (unreadable)");
    }
    if (names.empty()) return "Make one with \"hilo profiles create NAME\".";
    return "Known profiles: " + first_few(std::move(names), most_listed) + '.';
}

bool is_file_name(const DataFolder& folder, std::string_view name, const Path& file) {
    const Path typed = platform::path_from(name);
    // Not ./player.json, which whoever types it means from the current folder.
    if (same_name(file.filename().string(), name) || folder.path() / typed == file) return true;
    // Only links among its folders are followed: a file that is itself a link keeps its own path.
    return typed.is_absolute() && typed.filename() == file.filename() &&
           platform::real_path(typed.parent_path()) == platform::real_path(file.parent_path());
}

std::vector<Path> answering_to(const DataFolder& folder, std::string_view name) {
    std::vector<Path> files = with_nickname(folder, name);
    for (const Path& file : folder.profile_files()) {
        if (is_file_name(folder, name, file) && std::ranges::count(files, file) == 0) {
            files.push_back(file);
        }
    }
    return files;
}

std::vector<Path> with_nickname(const DataFolder& folder, std::string_view nickname) {
    const Leaderboard board = folder.leaderboard();
    std::vector<Path> files;
    for (const ListedProfile& profile : board.ranked) {
        if (same_name(profile.nickname, nickname)) files.push_back(profile.file);
    }
    return original_first(folder, nickname, std::move(files), board);
}

std::map<Path, std::string> stray_copies(const DataFolder& folder, const Leaderboard& board) {
    std::map<std::string, std::vector<Path>> files_by_nickname;
    for (const ListedProfile& profile : board.ranked) {
        files_by_nickname[text::fold(profile.nickname)].push_back(profile.file);
    }
    const std::map<Path, std::string> names = file_names(folder, board);
    std::map<Path, std::string> strays;
    for (const ListedProfile& profile : board.ranked) {
        const std::vector<Path>& files = files_by_nickname.at(text::fold(profile.nickname));
        const Path original = original_first(folder, profile.nickname, files, board).front();
        if (profile.file == original) continue;
        strays[profile.file] = fmt::format(
            "{0} has the same nickname as {1}. The day's table leaves {0} out. Move away whichever "
            "is the copy.",
            names.at(profile.file), names.at(original));
    }
    return strays;
}

std::optional<Found> owner_of(const DataFolder& folder, std::string_view nickname) {
    const std::vector<Path> files = with_nickname(folder, nickname);
    if (files.empty()) return std::nullopt;
    if (files.size() == 1) return Found{files.front()};

    const std::string both =
        fmt::format("{} have the nickname \"{}\".", both_of(folder, files), nickname);
    if (files[0] != folder.default_profile() && !is_named_after(files[0], nickname)) {
        throw Error(both + " Give the file's name with --profile, or move one of them away.");
    }
    return Found{files[0],
                 both + " The first is used. If the other is a stray copy, move it away."};
}

std::optional<Found> look_up(const DataFolder& folder, std::string_view name) {
    if (auto owner = owner_of(folder, name)) return owner;
    // Only the whole name counts: after a rename, guest.json is no longer Guest's.
    std::vector<Path> files = folder.profile_files();
    std::erase_if(files, [&](const Path& file) { return !is_file_name(folder, name, file); });
    if (files.empty()) return std::nullopt;
    if (files.size() == 1) return Found{files.front()};

    // The default profile's name is its path in the folder too.
    const std::string both = both_of(folder, files) + " have that name.";
    if (files[0] != folder.default_profile()) throw Error(both + " Give one of these paths.");
    return Found{files[0], both + " The first is used."};
}

Found find_profile(const DataFolder& folder, const std::optional<std::string>& name) {
    if (name) {
        if (const auto found = look_up(folder, *name)) return *found;
        throw Error(fmt::format("There is no profile \"{}\" in the data folder {}. {}", *name,
                                folder.path().string(),
                                known_names(folder, folder.leaderboard(), 10)));
    }
    if (folder.has_default_profile()) return {folder.default_profile()};
    if (folder.profile_files().empty()) {
        throw Error("There is no profile yet in " + folder.path().string() +
                    R"(. Run "hilo" to make one.)");
    }
    throw Error("There is no default profile in " + folder.path().string() +
                R"(. Pick one of "hilo profiles" with --profile NAME.)");
}

}  // namespace hilo::store
