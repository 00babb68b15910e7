#include "app/session.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "app/clock.hpp"
#include "app/reports.hpp"
#include "app/status_line.hpp"
#include "platform/process.hpp"
#include "text/numbers.hpp"

namespace hilo::app {

namespace {

std::string keys_line(const ui::Style& style, const games::Screen& screen) {
    std::vector<std::string> keys = screen.keys(style);
    keys.insert(keys.end(), {"S=stats", "C=coach", "M=menu", "Q=quit"});
    return fmt::format("Keys: {}{}\n", fmt::join(keys, ", "), style.board ? ", help" : "");
}

/// On the board a `problem` goes on the report's first page, where it cannot be missed.
ui::Reply show_report(ui::Console& console, const std::string& problem,
                      const std::function<std::string(const ui::Style&)>& draw) {
    const bool on_page = !problem.empty() && console.style().board;
    ui::Reply reply = ui::show_pages(console, [&](const ui::Style& style) {
        return (on_page ? style.line("Warning: " + problem, ui::Tone::Warning) + '\n' : "") +
               draw(style);
    });
    if (!on_page) console.print_warning(problem);
    return reply;
}

}  // namespace

Session::Session(ui::Console& console, games::PlayOptions options)
    : console_(console),
      options_(std::move(options)),
      generator_(options_.numbers, options_.seed ? *options_.seed : platform::entropy()) {
    books_.try_emplace(profile_, all_formats());
}

void Session::open_profile(const store::DataFolder& folder, const store::Path& file) {
    const auto player_before = std::pair(profile_, scorebook().nickname());
    // A book with nothing unsaved is opened afresh, since the file may be another player's by now.
    if (const auto known = books_.find(file);
        known != books_.end() && known->second.unsaved() > 0) {
        known->second.reload();
    } else {
        books_.insert_or_assign(file, store::Scorebook(all_formats(), {{folder.path(), file}}));
    }
    profile_ = file;
    if (std::pair(profile_, scorebook().nickname()) != player_before) {
        screens_.clear();
        ++players_;
    }
    console_.open_board();
}

void Session::print_warnings() {
    for (const std::string& warning : scorebook().warnings()) console_.print_warning(warning);
}

void Session::play(const Game& game) {
    played_.insert(&game);
    if (!screens_.contains(&game)) screens_.emplace(&game, game.make_screen(host_for(game)));
    games::Screen& screen = *screens_.at(&game);
    if (!console_.style().board) console_.print('\n' + keys_line(console_.style(), screen));
    screen.open();

    std::optional<Status> status;
    const auto update_status = [&] {
        if (console_.style().board) status = read_status(scorebook(), game);
    };
    update_status();

    const auto draw = [&](const ui::Style& style) {
        ui::Question question = screen.question(style);
        if (status) {
            question.status = status_view(style, *status);
            question.keys = keys_line(style, screen);
        }
        return question;
    };
    ui::ask(console_, draw, [&](const ui::Answer& answer) -> ui::Reply {
        if (answer.abbreviates("menu")) return ui::Done{};
        if (answer.abbreviates("stats")) return show_statistics();
        if (answer.abbreviates("coach")) {
            options_.coach = !options_.coach;
            console_.print_paragraph(options_.coach ? "The coach is on." : "The coach is off.");
            return ui::AskAgain{};
        }
        if (answer.folded == "help") {  // H alone is a call
            return ui::show_pages(console_, [&](const ui::Style& style) {
                return style.line(game.title, ui::Tone::Strong) + game.rules + "\n\n" +
                       keys_line(style, screen);
            });
        }
        ui::Reply reply = screen.take(answer);
        update_status();
        return reply;
    });
}

ui::Reply Session::show_statistics() {
    Report report = totals_report(scorebook());
    std::string problem;
    try {
        scorebook().reload();
        report = full_report(scorebook());
        problem = describe(report.skipped);
    } catch (const std::runtime_error& error) {
        problem = error.what();
    }
    return show_report(console_, problem,
                       [&](const ui::Style& style) { return stats_view(style, report); });
}

ui::Reply Session::show_history() {
    constexpr int rows_around_a_table = 8;
    const auto count =
        static_cast<std::size_t>(std::clamp(console_.style().rows - rows_around_a_table, 4, 20));
    std::string tables;
    std::string problem;
    try {
        const auto collect = [&](std::string_view piece) { tables += piece; };
        problem =
            describe(history_tables(console_.style(), scorebook(), all_games(), count, collect));
    } catch (const std::runtime_error& error) {
        problem = error.what();
    }
    return show_report(console_, problem, [&](const ui::Style&) {
        return tables + "\n\"hilo history --all\" has every round.\n";
    });
}

ExitCode Session::leave() {
    if (console_.style().board) {
        console_.close_board();
        console_.print(kept_for_leaving_);
        print_warnings();
    }
    save(Retry::Never);
    console_.print_paragraph("Thanks for playing!");
    if (players_ > 1) {
        console_.print_line("These are the totals of " + scorebook().nickname().value_or("") + ".");
    }
    if (played_.empty()) played_.insert(&main_game());
    for (const Game* game : all_games()) {
        if (!played_.contains(game)) continue;
        const Tally tally = scorebook().standing(game->format).tally;
        console_.print_paragraph(game->title, ui::Tone::Strong);
        console_.print(fmt::format("Wins: {}\nLosses: {}\nBest Streak: {}\n", tally.wins,
                                   tally.losses, tally.best_streak));
    }
    return unsaved() == 0 ? ExitCode::Done : ExitCode::DataProblem;
}

games::Host Session::host_for(const Game& game) {
    return {.console = console_,
            .generator = generator_,
            .options = options_,
            .today = today,
            .standing = [this, &game] { return scorebook().standing(game.format); },
            .record = std::bind_front(&Session::record, this, std::cref(game)),
            .print_on_leaving = [this](const std::string& lines) { kept_for_leaving_ += lines; }};
}

store::Standing Session::record(const Game& game, store::Fields fields, Result result) {
    const bool behind = unsaved() > 0;
    scorebook().add(game.format, std::move(fields), result);
    save(Retry::AfterNextRound);
    if (behind && unsaved() == 0) console_.print_line("Saving works again. Every round is saved.");
    return scorebook().standing(game.format);
}

void Session::save(Retry retry) {
    std::optional<std::string> cause;
    for (auto& [file, book] : books_) {
        if (auto problem = book.save()) cause = std::move(problem);
    }
    if (!cause) return;
    if (unsaved() == 0) {
        console_.print_warning("The round is saved, but may not survive a power cut. " + *cause);
    } else {
        console_.print_warning(fmt::format("{} could not be saved. {}{}",
                                           text::counted(unsaved(), "round"), *cause,
                                           retry == Retry::Never ? "" : " hilo will try again."));
    }
}

std::int64_t Session::unsaved() const {
    std::size_t rounds = 0;
    for (const auto& [file, book] : books_) rounds += book.unsaved();
    return static_cast<std::int64_t>(rounds);
}

}  // namespace hilo::app
