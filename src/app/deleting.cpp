#include "app/deleting.hpp"

#include <fmt/ranges.h>

#include "platform/process.hpp"
#include "store/folder_choice.hpp"
#include "store/history.hpp"
#include "store/profile_changes.hpp"
#include "store/profile_names.hpp"
#include "store/safe_writes.hpp"
#include "text/numbers.hpp"
#include "ui/prompt.hpp"

namespace hilo::app {
namespace {

using store::DataFolder;
using store::Path;
using ui::Console;

/// Another file than `file` that `path` may mean. A name counts in any case, so even the file's own
/// folder may hold one.
std::optional<Path> namesake_at(const Path& path, const Path& file) {
    const bool is_own_folder = platform::is_same_folder(path.parent_path(), file.parent_path());
    try {
        // This works even where nothing can be listed.
        if (!is_own_folder && store::is_taken(path)) return path;
        for (const Path& other : platform::list_folder(path.parent_path())) {
            if (is_own_folder && other.filename() == file.filename()) continue;
            if (store::same_name(other.filename().string(), file.filename().string())) return other;
        }
        return std::nullopt;
    } catch (const platform::FileError&) {
        return std::nullopt;  // the folder is gone, or closed to us as after sudo -u
    }
}

/// If `name` is the file's name or path: any other file that it means from the current folder, or
/// from the `profiles/` in it.
std::optional<Path> namesake_here(const DataFolder& folder, std::string_view name,
                                  const Path& file) {
    const Path typed = platform::path_from(name);
    if (typed.is_absolute() || !is_file_name(folder, name, file)) return std::nullopt;
    // In a backup of the data folder, bob.json also means its profiles/bob.json. The paths stay
    // relative, since a parent of the current folder may be closed to us.
    for (const Path& meant : {"." / typed, Path(".") / store::profiles_name / typed}) {
        if (meant.filename() == file.filename() &&
            platform::is_same_folder(meant.parent_path(), file.parent_path())) {
            return std::nullopt;  // even beside a name that differs only in case
        }
        if (auto other = namesake_at(meant, file)) return other;
    }
    return std::nullopt;
}

bool agrees_to_delete(Console& console, const std::string& what) {
    try {
        return ui::confirm(console, "Delete " + what + " and its history?");
    } catch (const ui::Quit&) {
        return false;
    }
}

std::string count_results(const Path& file, const std::optional<store::ListedProfile>& profile,
                          const Game& game) {
    try {
        const Tally tally = profile && &game == &main_game()
                                ? profile->tally
                                : store::totals_in_history(file, game.format).value_or(Tally{});
        return text::counted(tally.wins + tally.losses, "result");
    } catch (const std::runtime_error&) {
        return "a history that cannot be read";
    }
}

/// Whom a file really holds, and all that would go with it.
std::string describe_profile(const Path& file) {
    const auto profile = store::look_into(file);
    std::vector<std::string> results;
    for (const Game* game : all_games()) {
        results.push_back(game->title + ": " + count_results(file, profile, *game));
    }
    return fmt::format("{} ({}; {})", profile ? profile->nickname : "an unreadable profile",
                       fmt::join(results, ", "), file.string());
}

/// A name that `profiles delete` would take for the file, from the current folder.
std::string name_to_delete(const DataFolder& folder, const Path& file) {
    const std::string name = file_names(folder, folder.leaderboard())[file];
    const bool is_clear =
        answering_to(folder, name).size() == 1 && !namesake_here(folder, name, file);
    return is_clear ? name : file.string();
}

/// With no question that shows whom it would hit, a name must leave no doubt.
void require_one_meaning(const DataFolder& folder, const std::string& name) {
    const std::vector<Path> files = answering_to(folder, name);
    if (files.size() < 2) return;
    std::vector<std::string> choices;
    choices.reserve(files.size());
    for (const Path& file : files) choices.push_back(name_to_delete(folder, file));
    throw store::Error("Nothing was deleted, since " + store::several_answer_to(name, choices));
}

/// The data folder of a command that is typed here with no `--data-dir`, if it has one.
std::optional<Path> folder_used_here() {
    try {
        return store::choose_data_folder(std::nullopt).path();
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

void print_way_back(const DataFolder& folder, const store::DeletedProfile& deleted,
                    const std::optional<Path>& used_now, Console& console) {
    std::string command =
        "hilo profiles restore " + platform::as_argument(name_to_restore(folder, deleted));
    if (used_now != folder.path()) {
        command += " --data-dir " + platform::as_argument(folder.path().string());
    }
    console.print_line("It is kept as " + deleted.file.string());
    // Not wrapped, so that it can be copied as one line.
    console.print_data(console.style().line("To bring it back: " + command));
}

/// A delete can end a data folder that only its `player.json` marked, and its lock can start one.
void announce_other_folder(const std::optional<Path>& used_now, Console& console) {
    if (used_now) {
        console.print_line("From here on, hilo uses the data folder " + used_now->string());
    } else {
        console.print_warning("No data folder is left here. Name a data folder with --data-dir.");
    }
}

}  // namespace

void delete_after_asking(const Request& request, Console& console) {
    const std::string name = request.profile.value_or("");
    const DataFolder folder = store::choose_data_folder(request.data_dir);
    if (request.confirmed) require_one_meaning(folder, name);
    const store::Found found = find_profile(folder, name);
    const Path& file = found.file;
    if (const auto other = namesake_here(folder, name, file)) {
        throw store::Error(fmt::format(
            "Nothing was deleted. From the current folder, \"{}\" may mean {}, not the profile "
            "{}. If you do mean the profile, give its absolute path.",
            name, other->string(), file.string()));
    }
    if (!store::look_into(file) && !is_file_name(folder, name, file)) {
        throw store::Error(file.string() +
                           " cannot be read, and after a rename it could be another player's. To "
                           "delete it, give its whole name: " +
                           name_to_delete(folder, file));
    }
    console.print_warning(found.warning);
    const std::string what = describe_profile(file);
    if (request.confirmed || agrees_to_delete(console, what)) {
        const std::optional<Path> used_before = folder_used_here();
        const store::DeletedProfile deleted =
            delete_profile(folder, file, [&] { return describe_profile(file) == what; });
        console.print_line("Deleted " + what + " and its history.");
        const std::optional<Path> used_now = folder_used_here();
        print_way_back(folder, deleted, used_now, console);
        if (used_now != used_before) announce_other_folder(used_now, console);
    } else {
        console.print_line("Nothing was deleted.");
    }
}

void restore(const Request& request, Console& console) {
    const DataFolder folder = store::choose_data_folder(request.data_dir);
    const auto [file, old_history] =
        restore_profile(folder, find_deleted(folder, request.profile.value_or("")));
    const bool has_history = platform::is_folder(store::history_folder(file));
    console.print_line("Restored " + describe_profile(file) +
                       (has_history ? " and its history." : ", but its history was not found."));
    if (old_history) {
        console.print_line("Another history was in its way, and was moved to " +
                           old_history->string());
    }
}

void print_deleted_profiles(const DataFolder& folder, Console& console) {
    try {
        const std::vector<store::DeletedProfile> kept = deleted_profiles(folder);
        if (kept.empty()) return;
        console.print_paragraph(text::counted(std::ssize(kept), "deleted profile") +
                                " kept: " + deleted_names(folder, kept, 3));
        console.print_line(
            "To erase one, remove its file and the folder with .history in place of .json.");
    } catch (const platform::FileError& error) {  // the list of the others is whole all the same
        console.print_warning(error.what());
    }
}

}  // namespace hilo::app
