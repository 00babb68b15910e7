#include "app/session.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include <fmt/ranges.h>

#include "app/report_pages.hpp"
#include "app/status_line.hpp"
#include "text/numbers.hpp"

namespace hilo::app {

namespace {

std::uint64_t random_seed() {
    std::random_device source;
    return std::uniform_int_distribution<std::uint64_t>()(source);
}

std::string keys_line(const ui::Style& style, const games::Screen& screen) {
    std::vector<std::string> keys = screen.key_hints(style);
    keys.insert(keys.end(), {"S=stats", "C=coach", "M=menu", "Q=quit", "help"});
    return fmt::format("Keys: {}\n", fmt::join(keys, ", "));
}

bool has_unsaved(const store::Scorebook& book) {
    return book.unsaved() > 0 || book.has_unsaved_move();
}

}  // namespace

Session::Session(ui::Console& console, games::PlayOptions options)
    : console_(console),
      options_(std::move(options)),
      generator_(options_.numbers, options_.seed ? *options_.seed : random_seed()) {
    books_.try_emplace(profile_, all_formats());
}

void Session::open_profile(const store::DataFolder& folder, const store::Path& file) {
    const auto player_before = std::pair(profile_, scorebook().nickname());
    // A book with nothing unsaved is opened afresh, since the file may be another player's by now.
    if (const auto known = books_.find(file); known != books_.end() && has_unsaved(known->second)) {
        known->second.reload();
    } else {
        books_.insert_or_assign(file, store::Scorebook(all_formats(), {{folder.path(), file}}));
    }
    folder_ = folder;
    profile_ = file;
    if (std::pair(profile_, scorebook().nickname()) != player_before) {
        screens_.clear();
        ++players_;
    }
    console_.open_board();
}

void Session::warn_of_new_damage() {
    const auto named_before = std::exchange(named_damage_, scorebook().warnings());
    for (const std::string& damage : named_damage_) {
        if (std::ranges::count(named_before, damage) == 0) console_.print_warning(damage);
    }
}

void Session::warn_of_all_damage() {
    for (const std::string& damage : scorebook().warnings()) console_.print_warning(damage);
}

void Session::play(const Game& game) {
    games::Screen& screen = open_screen(game);
    ui::ask(
        console_, [&](const ui::Style& style) { return draw(game, screen, style); },
        [&](const ui::Answer& answer) { return take(game, screen, answer); });
}

games::Screen& Session::open_screen(const Game& game) {
    played_.insert(&game);
    daily_.clear_label();
    reload_totals();
    warn_of_new_damage();
    if (!screens_.contains(&game)) screens_.emplace(&game, game.make_screen(host_for(game)));
    games::Screen& screen = *screens_.at(&game);
    if (!console_.style().board) console_.print('\n' + keys_line(console_.style(), screen));
    screen.open();
    return screen;
}

// The game's question. The board puts a status line above it, and the keys below.
ui::Question Session::draw(const Game& game, const games::Screen& screen, const ui::Style& style) {
    ui::Question question = screen.question(style);
    if (style.board) {
        Status status{game.title, scorebook().nickname(), scorebook().standing(game.format).tally,
                      daily_.label()};
        // Beside a day streak, lost runs would read as days missed.
        if (!status.label || !status.label->day_streak) {
            try_reading([&] { status.latest = latest_results(scorebook(), game.format); });
        }
        question.status = status_view(style, status);
        question.keys = keys_line(style, screen);
    }
    return question;
}

// The keys that all games share. Any other answer is the game's.
ui::Reply Session::take(const Game& game, games::Screen& screen, const ui::Answer& answer) {
    if (answer.abbreviates("menu")) return ui::Done{};
    if (answer.abbreviates("stats")) return show_statistics(console_, scorebook(), &game);
    if (game.daily != nullptr && answer.abbreviates("today")) return show_today();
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
    return screen.take(answer);
}

void Session::say_practice_has_no_profiles() {
    console_.print_paragraph(
        "Practice has no profiles. To get to them, quit and start \"hilo\" by itself.");
}

ui::Reply Session::show_today() {
    if (options_.date) {
        console_.print_paragraph("For that day's table, quit and type:");
        console_.print_line("hilo today --date " + games::date_as_text(*options_.date));
        return ui::AskAgain{};
    }
    if (!folder_) {
        say_practice_has_no_profiles();
        return ui::AskAgain{};
    }
    save();  // the table has only what is saved
    const bool is_ours = try_reading([this] { scorebook().check_owner(); });
    return show_day(console_, *folder_, is_ours ? profile_ : store::Path());
}

ExitCode Session::leave() {
    console_.close_board();
    const ExitCode code = save_for_the_last_time();
    reload_totals();
    warn_of_all_damage();
    scorebook().abandon_unsaved();  // the leaving lines tell what the player will come back to
    daily_.print_lines_to_share(/*with_nicknames=*/has_several_players());
    console_.print_paragraph("Thanks for playing!");
    if (options_.practice || folder_) print_totals();  // or else nobody has signed in
    return code;
}

bool Session::has_several_players() const {
    return folder_ && (players_ > 1 || folder_->has_several_profiles());
}

// Another window may have played meanwhile.
void Session::reload_totals() {
    try_reading([this] { scorebook().reload(); });
}

bool Session::try_reading(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const std::runtime_error& error) {
        console_.print_warning(error.what());
        return false;
    }
}

void Session::print_totals() {
    if (has_several_players()) {
        console_.print_line("These are the totals of " + scorebook().nickname().value_or("") + ".");
    }
    if (played_.empty()) played_.insert(&main_game());
    for (const Game* game : all_games()) {
        if (!played_.contains(game)) continue;
        const Tally tally = scorebook().standing(game->format).tally;
        console_.print_paragraph(game->title, ui::Tone::Strong);
        console_.print(fmt::format("Wins: {}\nLosses: {}\nBest Streak: {}\n", tally.wins,
                                   tally.losses, tally.best_streak));
        if (game->daily != nullptr) console_.print(game->daily->leaving_lines(daily_));
    }
}

games::Host Session::host_for(const Game& game) {
    const auto record_round = [this, &game](store::Fields fields, Result result) {
        return record(game, std::move(fields), result);
    };
    return {.console = console_,
            .generator = generator_,
            .options = options_,
            .standing = [this, &game] { return scorebook().standing(game.format); },
            .record = record_round,
            .daily = daily_};
}

store::Standing Session::record(const Game& game, store::Fields fields, Result result) {
    scorebook().add(game.format, std::move(fields), result);
    save();
    return scorebook().standing(game.format);
}

void Session::save() {
    if (const auto cause = save_every_book()) {
        const std::string promise = is_all_saved() ? "" : " hilo will try again.";
        console_.print_warning(failure_in_words() + *cause + promise, *cause);
    }
    warn_of_new_damage();
    if (last_save_failed_ && is_all_saved()) {
        console_.print_line("Saving works again. Every round is saved.");
    }
    last_save_failed_ = !is_all_saved();
}

ExitCode Session::save_for_the_last_time() {
    if (const auto cause = save_every_book()) {
        console_.print_warning(failure_in_words() + *cause, *cause);
    }
    return is_all_saved() ? ExitCode::Done : ExitCode::DataProblem;
}

std::optional<std::string> Session::save_every_book() {
    std::optional<std::string> cause;
    for (auto& [file, book] : books_) {
        if (auto problem = book.save()) cause = std::move(problem);
    }
    return cause;
}

bool Session::is_all_saved() const {
    return std::ranges::none_of(books_,
                                [](const auto& entry) { return has_unsaved(entry.second); });
}

std::string Session::failure_in_words() const {
    if (is_all_saved()) return "The round is saved, but may not survive a power cut. ";
    std::int64_t rounds = 0;
    bool moves = false;
    for (const auto& [file, book] : books_) {
        rounds += static_cast<std::int64_t>(book.unsaved());
        moves = moves || book.has_unsaved_move();
    }
    if (rounds == 0) return "Your move could not be saved. ";  // of a daily run
    return text::counted(rounds, "round") + (moves ? " and your move" : "") +
           " could not be saved. ";
}

}  // namespace hilo::app
