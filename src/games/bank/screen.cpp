#include <fmt/format.h>

#include "games/bank/records.hpp"
#include "games/bank/unfinished.hpp"
#include "games/shared_views.hpp"

namespace hilo::games::bank {
namespace {

bool has_daily_runs(const PlayOptions& options) {
    return !options.practice && !options.repeatable();
}

/// How far a date's run has come, in any window.
struct Progress {
    bool is_done;
    std::string moves;
    /// Nothing unless it is done, or if a thousand runs have followed it.
    std::optional<Run> finished;
    int day_streak;
};

Progress progress_of(Date date, const Host& host) {
    // The note comes first, because a run's line leaves it only once the history has the run.
    const std::string moves = moves_in(host.note(), date);
    const Day day = look_up(date, host.look_back);
    const auto finished = day.record ? std::optional(run_in(*day.record)) : std::nullopt;
    // A run that is still in play after midnight keeps its streak alive.
    const bool is_done = day.played.contains(date);
    return {is_done, finished ? letters_of(finished->turns) : moves, finished,
            day.played.current_streak(is_done ? host.today() : date)};
}

bool is_first_run_of_seed(std::uint64_t seed, const Run& run) {
    SeededGenerator generator(seed);
    BankItGame game(generator);
    play_letters(game, letters_of(run.turns));
    return game.numbers() == run.numbers;
}

class BankScreen final : public Screen {
public:
    explicit BankScreen(Host host) : host_(std::move(host)), to_replay_(host_.options.date) {}

    void open() override {
        ending_ = {};
        const auto finished = open_todays_run();
        if (finished) {
            ending_ = {"\nToday's run is done. An extra run follows.\n",
                       share_view(style(), *finished)};
        }
        if (game_) return;
        start_other_run();
        if (!finished) introduce_run();
    }

    [[nodiscard]] std::vector<std::string> keys(const ui::Style& style) const override {
        if (style.plain || !game_) return {};
        if (arrows_wait()) return {"Enter=arrows on"};
        std::vector<std::string> arrows = call_keys(style);
        arrows.push_back(style.symbol(ui::symbols::right_key) + "=bank");
        return arrows;
    }

    [[nodiscard]] ui::Question question(const ui::Style& style) const override {
        if (!game_) return {"\nPlay another run? (y/n)\n"};
        ui::Question question{question_view(style, *game_, host_.options.coach)};
        if (arrows_wait()) return question;
        question.shortcuts = {{ui::Key::Up, "higher"}, {ui::Key::Down, "lower"}};
        if (game_->position().pot() > 0) question.shortcuts[ui::Key::Right] = "bank";
        return question;
    }

    [[nodiscard]] Ending ending() const override { return ending_; }

    [[nodiscard]] StatusNote status_note() const override {
        const std::string streak = day_streak_ ? fmt::format("day streak {}", *day_streak_) : "";
        if (date_) return {daily() ? "daily run" : "replay", streak};
        return {host_.options.practice ? "" : "extra run", streak};  // "practice" is there already
    }

    ui::Reply take(const ui::Answer& answer) override {
        if (!game_) return take_between_runs(answer);
        if (answer.abbreviates("higher")) return play(*game_, BankMove::Higher);
        if (answer.abbreviates("lower")) return play(*game_, BankMove::Lower);
        if (answer.abbreviates("bank")) return play(*game_, BankMove::Bank);
        if (answer.typed.empty() && arrows_wait()) {
            ending_ = {};
            return ui::AskAgain{};
        }
        return ui::Invalid{"answer. Enter H for higher, L for lower, B to bank or Q to quit."};
    }

private:
    [[nodiscard]] ui::Style style() const { return host_.console.style(); }
    [[nodiscard]] std::optional<Date> daily() const {
        return has_daily_runs(host_.options) ? date_ : std::nullopt;
    }

    /// Where arrows play the mouse is captured, and could not select the lines to share.
    [[nodiscard]] bool arrows_wait() const { return style().board && !ending_.to_share.empty(); }

    ui::Reply take_between_runs(const ui::Answer& answer) {
        if (answer.abbreviates("no")) return ui::Done{};
        if (!answer.abbreviates("yes")) {
            return ui::Invalid{"answer. Enter Y for another run, N for the menu or Q to quit."};
        }
        ending_ = {};
        open_todays_run();
        if (!game_) {
            start_other_run();
            introduce_run();
        }
        return ui::AskAgain{};
    }

    /// It takes the place of any other run. If it is done, it is returned instead.
    std::optional<Run> open_todays_run() {
        if (!has_daily_runs(host_.options)) return std::nullopt;
        const Date today = host_.today();
        const Progress progress = progress_of(today, host_);
        day_streak_ = progress.day_streak;
        if (progress.is_done) {
            if (date_ == today) game_.reset();
            return progress.finished;
        }
        if (game_ && date_ && date_ != today) {
            host_.console.print_paragraph("The unfinished run of " + date_as_text(*date_) +
                                          " is dropped.");
        }
        deal(today, progress.moves);
        if (progress.moves.empty()) {
            introduce_run();
        } else {
            announce(fmt::format("Today's run goes on from turn {}.", progress.moves.size() + 1));
        }
        return std::nullopt;
    }

    void start_other_run() {
        date_ = std::exchange(to_replay_, std::nullopt);
        if (date_) {
            deal(*date_, "");
        } else {
            game_.emplace(host_.generator);
        }
    }

    void deal(Date date, std::string_view moves_so_far) {
        date_ = date;
        dated_generator_ = SeededGenerator(static_cast<std::uint64_t>(date_as_number(date)));
        play_letters(game_.emplace(dated_generator_), moves_so_far);
    }

    void announce(const std::string& words) const {
        host_.console.print_paragraph(words, ui::Tone::Strong);
    }

    void introduce_run() const {
        if (daily()) {
            announce("Today's run, the same for everyone.");
        } else {
            announce(date_ ? "The run of " + date_as_text(*date_) + ", replayed." : "A new run.");
        }
        host_.console.print_line("Right calls grow the pot. Bank it before a wrong one.");
    }

    ui::Reply play(BankItGame& game, BankMove move) {
        ending_ = {};
        const BankTurn turn = game.play(move);
        const std::string moves = letters_of(game.played());
        const auto run = game.is_over() ? std::optional(run_of(game, date_)) : std::nullopt;
        const auto date = daily();
        if (run) {
            host_.record(fields_of(*run), run->review.result());
        } else if (date) {
            host_.change_note([day = *date, moves](std::string_view note) {
                return note_with(note, day, moves);
            });
        }
        if (date && catch_up(*date, moves)) return ui::AskAgain{};

        host_.console.print(turn_view(style(), turn));
        if (host_.options.coach) {
            host_.console.print(coach_line(style(), verdict_on(turn.before, move)));
        }
        if (run) end_run(*run);
        return ui::AskAgain{};
    }

    /// False if our `moves` stand. Otherwise another window moved first, and its run is taken over.
    bool catch_up(Date date, const std::string& moves) {
        const Progress progress = progress_of(date, host_);
        day_streak_ = progress.day_streak;
        if (progress.is_done ? moves == progress.moves : moves.starts_with(progress.moves)) {
            return false;
        }
        if (progress.is_done) {
            announce("Another window has finished this run.");
            host_.change_note([date](std::string_view note) { return note_without(note, date); });
            game_.reset();
            if (progress.finished) end_run(*progress.finished);
        } else {
            announce(fmt::format("Another window has moved, so the run goes on from turn {}.",
                                 progress.moves.size() + 1));
            deal(date, progress.moves);
        }
        return true;
    }

    void end_run(const Run& run) {
        game_.reset();
        ending_ = {score_view(style(), run.review), share_view(style(), run)};
        // On the board the status line has the streak.
        if (!style().board) ending_.review += streak_view(style(), host_.standing());
        if (daily()) ending_.review += fmt::format("Day Streak: {}\n", day_streak_.value_or(0));
        ending_.review += review_view(style(), run);
        if (const auto seed = host_.options.seed; seed && is_first_run_of_seed(*seed, run)) {
            ending_.review += fmt::format("Seed {} deals these numbers.\n", *seed);
        }
        if (run.date && !daily()) ending_.to_share += "(replay)\n";
    }

    Host host_;
    std::optional<Date> to_replay_;
    /// Whose numbers the run has, if it is a daily run or a replay.
    std::optional<Date> date_;
    SeededGenerator dated_generator_{0};
    /// Nothing between runs.
    std::optional<BankItGame> game_;
    std::optional<int> day_streak_;
    Ending ending_;
};

}  // namespace

std::string menu_note(const Host& host) {
    if (!has_daily_runs(host.options)) return "";
    const Progress progress = progress_of(host.today(), host);
    if (progress.is_done) return " (today's run is done)";
    return progress.moves.empty() ? " (today's run to play)" : " (today's run to finish)";
}

std::unique_ptr<Screen> make_screen(Host host) {
    return std::make_unique<BankScreen>(std::move(host));
}

}  // namespace hilo::games::bank
