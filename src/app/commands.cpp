#include "app/commands.hpp"

#include <fmt/ranges.h>

#include "app/clock.hpp"
#include "app/menu.hpp"
#include "app/reports.hpp"
#include "app/sign_in.hpp"
#include "store/profile_names.hpp"
#include "text/numbers.hpp"

namespace hilo::app {
namespace {

using store::DataFolder;
using ui::Console;

ExitCode play(const Request& request, Console& console) {
    Session session(console, request.play);
    try {
        if (request.play.practice) {
            console.open_board();
            console.print("Welcome!\nThis is practice: nothing is read or saved.\n");
        } else {
            sign_in(session, DataFolder(request.data_dir), request.profile);
        }
        if (request.game != nullptr) session.play(*request.game);
        run_menu(session);
    } catch (const ui::Quit&) {  // NOLINT(bugprone-empty-catch): it is how every session ends
    }
    return session.leave();
}

store::Path named_profile(const DataFolder& folder, const Request& request, Console& console) {
    const store::Found found = find_profile(folder, request.profile);
    console.print_warning(found.warning);
    return found.file;
}

store::Scorebook open_scorebook(const Request& request, Console& console) {
    const DataFolder folder(request.data_dir);
    return store::Scorebook(all_formats(),
                            {{folder.path(), named_profile(folder, request, console)}});
}

ExitCode code_for(const store::Flaws& flaws) {
    return flaws.lacks_results ? ExitCode::DataProblem : ExitCode::Done;
}

ExitCode print_stats(const Request& request, Console& console) {
    const Report report = full_report(open_scorebook(request, console));
    console.print_data(request.json ? to_json(report) : stats_view(console.style(), report));
    console.print_warning(describe_flaws(report));
    return code_for(report.flaws);
}

/// An export of every game starts each row with the game's name, and ends it with the player's.
store::Flaws print_export(const store::Scorebook& book, const Request& request, Console& console) {
    const bool every_game = request.game == nullptr;
    const auto formats = every_game ? all_formats() : std::vector{&request.game->format};
    store::Keys columns = store::all_keys(formats);
    if (every_game) {
        columns.insert(columns.begin(), "game");
        columns.emplace_back("nickname");
    }

    const bool csv = request.format == Format::Csv;
    if (csv) console.print_data(store::csv_header(columns));
    store::Flaws flaws;
    for (const store::RecordFormat* format : formats) {
        flaws += book.read(*format, request.last, [&](const store::Record& record) {
            store::Fields row = store::all_fields(record);
            if (every_game) {
                row.emplace(row.begin(), "game", std::string(format->name));
                row.emplace_back("nickname", book.nickname().value_or(""));
            }
            console.print_data(csv ? store::csv_line(row, columns) : store::json_line(row));
        });
    }
    return flaws;
}

store::Flaws print_tables(const store::Scorebook& book, const Request& request, Console& console) {
    const GameList games = request.game == nullptr ? all_games() : GameList{request.game};
    const auto print = [&](std::string_view piece) { console.print(piece); };
    return history_tables(console.style(), book, games, request.last, print);
}

ExitCode print_history(const Request& request, Console& console) {
    const store::Scorebook book = open_scorebook(request, console);
    const store::Flaws flaws = request.format == Format::Table
                                   ? print_tables(book, request, console)
                                   : print_export(book, request, console);
    console.print_warning(describe(flaws));
    return code_for(flaws);
}

/// Empty if anyone may be looking.
store::Path viewer_of_day(const DataFolder& folder, const Request& request, Console& console) {
    if (request.profile) return named_profile(folder, request, console);
    return folder.has_several_profiles() ? store::Path() : folder.default_profile();
}

ExitCode print_day(const Request& request, Console& console) {
    const DataFolder folder(request.data_dir);
    const store::Path viewer = viewer_of_day(folder, request, console);
    const games::Date date = request.play.date.value_or(today());
    const DayTable table =
        read_day(console.style(), folder, date, request.json ? store::Path() : viewer);
    console.print_data(request.json ? to_json(table) : day_view(console.style(), table));
    for (const std::string& problem : table.problems) console.print_warning(problem);
    console.print_warning(describe(table.flaws));
    for (const std::string& warning : table.stray_warnings) console.print_warning(warning);
    return table.problems.empty() ? code_for(table.flaws) : ExitCode::DataProblem;
}

ExitCode list_profiles(const Request& request, Console& console) {
    const DataFolder folder(request.data_dir);
    const store::Leaderboard board = folder.leaderboard();
    console.print_data(request.json ? to_json(board) : leaderboard_view(console.style(), board));
    for (const auto& [copy, warning] : stray_copies(folder, board)) console.print_warning(warning);
    for (const auto& [file, problem] : board.unreadable) console.print_warning(problem);
    return board.unreadable.empty() ? ExitCode::Done : ExitCode::DataProblem;
}

void create_or_rename(const Request& request, const store::Nickname& nickname, Console& console) {
    const DataFolder folder(request.data_dir);
    if (request.command == Command::Rename) {
        const std::string old =
            rename_profile(folder, named_profile(folder, request, console), nickname);
        console.print_line(old + " is now " + nickname.text() + ".");
        return;
    }
    const auto creation = create_profile(folder, nickname, store::MayBeDefault::No);
    if (!creation.is_new) throw store::NicknameTaken(nickname.text(), creation.file);
    print_creation(console, creation);
}

bool agrees_to_delete(Console& console, const std::string& what) {
    try {
        return ui::confirm(console, "Delete " + what + " and its history?");
    } catch (const ui::Quit&) {
        return false;
    }
}

std::string count_results(const store::Path& file,
                          const std::optional<store::ListedProfile>& profile, const Game& game) {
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
std::string describe_profile(const store::Path& file) {
    const auto profile = store::look_into(file);
    std::vector<std::string> results;
    for (const Game* game : all_games()) {
        results.push_back(game->title + ": " + count_results(file, profile, *game));
    }
    return fmt::format("{} ({}; {})", profile ? profile->nickname : "an unreadable profile",
                       fmt::join(results, ", "), file.string());
}

/// A name that `profiles delete` would take for the file, from the current folder.
std::string name_to_delete(const DataFolder& folder, const store::Path& file) {
    const std::string name = file_names(folder, folder.leaderboard())[file];
    const bool is_clear =
        answering_to(folder, name).size() == 1 && !namesake_here(folder, name, file);
    return is_clear ? name : file.string();
}

/// With no question that shows whom it would hit, a name must leave no doubt.
void require_one_meaning(const DataFolder& folder, const std::string& name) {
    const std::vector<store::Path> files = answering_to(folder, name);
    if (files.size() < 2) return;
    std::vector<std::string> choices;
    choices.reserve(files.size());
    for (const store::Path& file : files) {
        choices.push_back('"' + name_to_delete(folder, file) + '"');
    }
    throw store::Error(
        fmt::format("Nothing was deleted, since {} files answer to \"{}\". Give {} instead.",
                    files.size(), name, fmt::join(choices, " or ")));
}

/// A folder that only its `player.json` marked is no data folder once that is deleted.
void announce_other_folder(const DataFolder& folder, Console& console) {
    if (!folder.found_from_current_folder()) return;
    try {
        const DataFolder next(std::nullopt);
        if (next.path() == folder.path()) return;
        console.print_line("From here on, hilo uses the data folder " + next.path().string());
    } catch (const std::runtime_error& error) {  // the delete has succeeded all the same
        console.print_warning(error.what());
    }
}

void delete_after_asking(const Request& request, Console& console) {
    const DataFolder folder(request.data_dir);
    const std::string name = request.profile.value_or("");
    if (request.confirmed) require_one_meaning(folder, name);
    const store::Found found = find_profile(folder, name);
    const store::Path& file = found.file;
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
        delete_profile(folder, file, [&] { return describe_profile(file) == what; });
        console.print_line("Deleted " + what + " and its history.");
        announce_other_folder(folder, console);
    } else {
        console.print_line("Nothing was deleted.");
    }
}

}  // namespace

ExitCode run(const Request& request, Console& console) {
    switch (request.command) {
        case Command::Play: return play(request, console);
        case Command::Today: return print_day(request, console);
        case Command::Profiles: return list_profiles(request, console);
        case Command::Stats: return print_stats(request, console);
        case Command::History: return print_history(request, console);
        case Command::Create:
        case Command::Rename:
            if (request.nickname) create_or_rename(request, *request.nickname, console);
            break;
        case Command::Delete: delete_after_asking(request, console); break;
        case Command::PrintText: console.print_data(request.text); break;
    }
    return ExitCode::Done;
}

}  // namespace hilo::app
