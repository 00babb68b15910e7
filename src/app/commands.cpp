#include "app/commands.hpp"

#include "app/clock.hpp"
#include "app/deleting.hpp"
#include "app/menu.hpp"
#include "app/reports.hpp"
#include "app/sign_in.hpp"
#include "store/folder_choice.hpp"
#include "store/profile_names.hpp"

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
            sign_in(session, store::choose_data_folder(request.data_dir), request.profile);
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
    const DataFolder folder = store::choose_data_folder(request.data_dir);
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
    const DataFolder folder = store::choose_data_folder(request.data_dir);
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
    const DataFolder folder = store::choose_data_folder(request.data_dir);
    const store::Leaderboard board = folder.leaderboard();
    console.print_data(request.json ? to_json(board) : leaderboard_view(console.style(), board));
    for (const auto& [copy, warning] : stray_copies(folder, board)) console.print_warning(warning);
    for (const auto& [file, problem] : board.unreadable) console.print_warning(problem);
    if (!request.json) {
        print_deleted_profiles(folder, console);
        console.print_paragraph("Data folder: " + folder.path().string());
    }
    return board.unreadable.empty() ? ExitCode::Done : ExitCode::DataProblem;
}

void change_nickname(const Request& request, const store::Nickname& nickname, Console& console) {
    const DataFolder folder = store::choose_data_folder(request.data_dir);
    const store::Path file = named_profile(folder, request, console);
    const std::string old = rename_profile(folder, file, nickname);
    console.print_line(old + " is now " + nickname.text() + ".");
    console.print_line("The file is still " + file.string());
}

void add_profile(const Request& request, const store::Nickname& nickname, Console& console) {
    const DataFolder folder = store::choose_data_folder(request.data_dir);
    const auto creation = create_profile(folder, nickname, store::MayBeDefault::No);
    if (!creation.is_new) throw store::NicknameTaken(nickname.text(), creation.file);
    print_creation(console, creation);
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
            if (request.nickname) add_profile(request, *request.nickname, console);
            break;
        case Command::Rename:
            if (request.nickname) change_nickname(request, *request.nickname, console);
            break;
        case Command::Delete: delete_after_asking(request, console); break;
        case Command::Restore: restore(request, console); break;
        case Command::PrintText: console.print_data(request.text); break;
    }
    return ExitCode::Done;
}

}  // namespace hilo::app
