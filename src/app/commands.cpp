#include "app/commands.hpp"

#include <fmt/core.h>

#include "app/play.hpp"
#include "app/prompt.hpp"
#include "app/screens/records.hpp"
#include "app/views/profile_view.hpp"
#include "store/format/record.hpp"
#include "store/json_reports.hpp"
#include "store/profile_changes.hpp"
#include "store/saved_scorebook.hpp"

namespace hilo::app {
namespace {

/// One overload a command.
class Runner {
public:
    Runner(const ProfileChoice& profile, Console& console) : profile_(profile), console_(console) {}

    ExitCode operator()(const Play& options) const { return play(options, profile_, console_); }

    ExitCode operator()(const ShowStats& command) const {
        const store::Statistics statistics = open_scorebook().statistics();
        if (command.json) {
            console_.write(store::json_report(statistics));
            warn_of_skipped(console_, statistics.skipped);
        } else {
            show_statistics(console_, statistics);
        }
        return ExitCode::Done;
    }

    ExitCode operator()(const ShowHistory& command) const {
        const store::SavedScorebook book = open_scorebook();
        if (command.format == ShowHistory::Format::Table) {
            show_history(console_, book, command.game, command.last);
            return ExitCode::Done;
        }
        const store::Game game = command.game.value_or(store::Game::HigherLower);
        const bool csv = command.format == ShowHistory::Format::Csv;
        if (csv) console_.write(store::csv_header(game) + '\n');
        const auto print = [&](const store::Record& record) {
            console_.write((csv ? csv_line(record) : json_line(record)) + '\n');
        };
        warn_of_skipped(console_, book.read_history(game, command.last, print));
        return ExitCode::Done;
    }

    ExitCode operator()(const ListProfiles& command) const {
        const store::Leaderboard board = data_folder().leaderboard();
        console_.write(command.json ? store::json_report(board)
                                    : leaderboard_view(console_.look(), board));
        for (const std::string& problem : board.problems) console_.warn(problem);
        return board.problems.empty() ? ExitCode::Done : ExitCode::DataProblem;
    }

    ExitCode operator()(const CreateProfile& command) const {
        const auto creation =
            create_profile(data_folder(), command.nickname, store::Place::ProfilesFolder);
        if (!creation.is_new) throw store::NicknameTaken(command.nickname, creation.file);
        console_.write(creation_view(console_.look(), creation));
        return ExitCode::Done;
    }

    ExitCode operator()(const RenameProfile& command) const {
        const store::DataFolder folder = data_folder();
        rename_profile(folder, folder.find(command.name), command.nickname);
        console_.say(fmt::format("{} is now {}.", command.name, command.nickname.text()));
        return ExitCode::Done;
    }

    ExitCode operator()(const DeleteProfile& command) const {
        const store::DataFolder folder = data_folder();
        const store::Path file = folder.find(command.name);
        const std::string what =
            fmt::format("{} ({}) and its history", command.name, file.string());
        if (command.confirmed || confirm(console_, "Delete " + what + "?")) {
            delete_profile(folder, command.name, file);
            console_.say("Deleted " + what + ".");
        } else {
            console_.say("Nothing was deleted.");
        }
        return ExitCode::Done;
    }

    ExitCode operator()(const PrintText& command) const {
        console_.write(command.text);
        return ExitCode::Done;
    }

private:
    [[nodiscard]] store::DataFolder data_folder() const {
        return store::DataFolder(profile_.data_dir);
    }

    [[nodiscard]] store::SavedScorebook open_scorebook() const {
        const store::DataFolder folder = data_folder();
        if (profile_.name) return {folder.path(), folder.find(*profile_.name)};
        if (folder.has_default_profile()) return {folder.path(), folder.default_profile()};
        const std::string where = folder.path().string();
        throw store::Error(
            folder.profile_files().empty()
                ? fmt::format("There is no profile yet in {}. Run \"hilo\" to make one.", where)
                : fmt::format("There is no default profile in {}. Pick one of \"hilo profiles\" "
                              "with --profile NAME.",
                              where));
    }

    const ProfileChoice& profile_;
    Console& console_;
};

}  // namespace

ExitCode run(const Invocation& invocation, Console& console) {
    return std::visit(Runner(invocation.profile, console), invocation.command);
}

}  // namespace hilo::app
