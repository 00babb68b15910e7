#include <fmt/format.h>

#include "games/bank/daily_run.hpp"
#include "games/bank/records.hpp"
#include "games/shared_views.hpp"

namespace hilo::games::bank {
namespace {

bool has_daily_runs(const PlayOptions& options) {
    return !options.practice && !options.repeatable();
}

bool is_first_run_of_seed(std::uint64_t seed, const Run& run) {
    SeededGenerator generator(seed);
    BankItGame game(generator);
    play_letters(game, letters_of(run.turns));
    return game.numbers() == run.numbers;
}

class BankScreen final : public Screen {
public:
    explicit BankScreen(Host host)
        : host_(std::move(host)), daily_(host_.daily), replay_is_due_(host_.options.date) {}

    void open() override {
        ending_.clear();
        const std::optional<Run> finished = open_todays_run();
        if (finished) {
            show_ending("\nToday's run is done. An extra run follows.\n", *finished);
        }
        if (!game_) {
            deal_other_run();
            if (!finished) introduce_run();
        }
        label_run();
    }

    [[nodiscard]] std::vector<std::string> key_hints(const ui::Style& style) const override {
        if (has_ended_daily_run()) return {"T=today"};
        if (style.plain || !game_) return {};
        std::vector<std::string> arrows = arrow_hints(style);
        arrows.push_back(style.symbol(ui::symbols::right_key) + "=bank");
        return arrows;
    }

    [[nodiscard]] ui::Question question(const ui::Style& style) const override {
        // Only the board has the keys in view.
        const bool names_table = has_ended_daily_run() && !style.board;
        const std::string hint = names_table ? "\nT shows today's table." : "";
        if (!game_) return {ending_ + hint + "\nPlay another run? (y/n)\n"};
        ui::Question question{ending_ + question_view(style, *game_, host_.options.coach)};
        question.shortcuts = {{ui::Key::Up, "higher"}, {ui::Key::Down, "lower"}};
        if (game_->position().pot() > 0) question.shortcuts[ui::Key::Right] = "bank";
        return question;
    }

    ui::Reply take(const ui::Answer& answer) override {
        ui::Reply reply = game_ ? take_move(*game_, answer) : take_between_runs(answer);
        label_run();
        return reply;
    }

private:
    enum class Kind { Daily, Replay, Other };

    [[nodiscard]] ui::Style style() const { return host_.console.style(); }

    [[nodiscard]] bool has_ended_daily_run() const { return kind_ == Kind::Daily && !game_; }

    /// The day that the run counts for. A replay counts for none.
    [[nodiscard]] std::optional<Date> daily_date() const {
        return kind_ == Kind::Daily ? std::optional(daily_.progress().date) : std::nullopt;
    }

    /// Whose numbers the run has, if any day's.
    [[nodiscard]] std::optional<Date> date() const {
        return kind_ == Kind::Replay ? host_.options.date : daily_date();
    }

    ui::Reply take_move(BankItGame& game, const ui::Answer& answer) {
        if (answer.abbreviates("higher")) return play(game, BankMove::Higher);
        if (answer.abbreviates("lower")) return play(game, BankMove::Lower);
        if (answer.abbreviates("bank")) return play(game, BankMove::Bank);
        return ui::Invalid{"answer. Enter H for higher, L for lower, B to bank or Q to quit."};
    }

    ui::Reply take_between_runs(const ui::Answer& answer) {
        if (answer.abbreviates("no")) return ui::Done{};
        if (!answer.abbreviates("yes")) {
            return ui::Invalid{"answer. Enter Y for another run, N for the menu or Q to quit."};
        }
        ending_.clear();
        open_todays_run();
        if (!game_) {
            deal_other_run();
            introduce_run();
        }
        return ui::AskAgain{};
    }

    /// It takes the place of any other run. If it is done, it is returned instead.
    std::optional<Run> open_todays_run() {
        if (!has_daily_runs(host_.options)) return std::nullopt;
        if (const auto dropped = daily_.open()) {
            host_.console.print_paragraph("The unfinished run of " + date_as_text(*dropped) +
                                          " is dropped.");
        }
        const Progress& today = daily_.progress();
        if (today.is_done) {
            if (kind_ == Kind::Daily) game_.reset();
            return today.finished;
        }
        deal(Kind::Daily, today.date, today.moves);
        if (today.moves.empty()) {
            introduce_run();
        } else {
            announce(fmt::format("Today's run goes on from turn {}.", today.moves.size() + 1));
        }
        return std::nullopt;
    }

    void deal_other_run() {
        const std::optional<Date> replayed = host_.options.date;
        if (replayed && std::exchange(replay_is_due_, false)) {
            deal(Kind::Replay, *replayed, "");
        } else {
            kind_ = Kind::Other;
            game_.emplace(host_.generator);
        }
    }

    void deal(Kind kind, Date day, std::string_view moves_so_far) {
        kind_ = kind;
        dated_generator_ = SeededGenerator(static_cast<std::uint64_t>(date_as_number(day)));
        play_letters(game_.emplace(dated_generator_), moves_so_far);
    }

    void announce(const std::string& words) const {
        host_.console.print_paragraph(words, ui::Tone::Strong);
    }

    void introduce_run() const {
        if (kind_ == Kind::Daily) {
            announce("Today's run: one try, the same for all.");
        } else {
            const std::optional<Date> day = date();
            announce(day ? "The run of " + date_as_text(*day) + ", replayed." : "A new run.");
        }
        host_.console.print(
            "To win, reach par: the coach's score.\n"
            "Right calls grow the pot, a wrong one loses it. Banking it takes a turn.\n");
    }

    void label_run() const {
        // In practice, the status line says so in place of the nickname.
        std::string kind = host_.options.practice ? "" : "extra run";
        if (kind_ == Kind::Daily) kind = "daily run";
        if (kind_ == Kind::Replay) kind = "replay";
        host_.daily.label_run({kind, daily_.progress().day_streak});
    }

    ui::Reply play(BankItGame& game, BankMove move) {
        ending_.clear();
        const BankTurn turn = game.play(move);
        const auto run = game.is_over() ? std::optional(run_of(game, date())) : std::nullopt;
        if (run) host_.record(fields_of(*run, daily_date()), run->review.result());
        if (kind_ == Kind::Daily && !daily_.save_move(game)) {
            catch_up(daily_.progress());
            return ui::AskAgain{};
        }

        host_.console.print(turn_view(style(), turn));
        if (host_.options.coach) {
            host_.console.print(coach_line(style(), verdict_on(turn.before, move)));
        }
        if (run) end_run(*run, is_new_best_score(run->review.score, host_.daily));
        return ui::AskAgain{};
    }

    void catch_up(const Progress& saved) {
        if (saved.is_done) {
            announce("This run is finished already, perhaps in another window.");
            game_.reset();
            if (saved.finished) end_run(*saved.finished, /*is_new_best=*/false);
        } else {
            announce(fmt::format("This run has moved on to turn {}, perhaps in another window.",
                                 saved.moves.size() + 1));
            deal(Kind::Daily, saved.date, saved.moves);
        }
    }

    void end_run(const Run& run, bool is_new_best) {
        game_.reset();
        std::string review = score_view(style(), run.review);
        if (is_new_best) review += style().line("New best score!", ui::Tone::Good);
        // The board has no room for the streak of wins.
        if (!style().board) review += streak_view(style(), host_.standing());
        if (const auto days = daily_.progress().day_streak; days && kind_ == Kind::Daily) {
            review += fmt::format("Day Streak: {}\n", *days);
        }
        review += review_view(style(), run);
        if (const auto seed = host_.options.seed; seed && is_first_run_of_seed(*seed, run)) {
            review += fmt::format("Seed {} deals these numbers.\n", *seed);
        }
        show_ending(review, run);
    }

    void show_ending(const std::string& review, const Run& run) {
        const std::string to_share = share_view(run) + (kind_ == Kind::Replay ? "(replay)\n" : "");
        if (!style().board) {
            host_.console.print(review + to_share);
            return;
        }
        ending_ = review + to_share;
        if (run.date) host_.daily.keep_for_leaving(*run.date, to_share);
    }

    Host host_;
    DailyRun daily_;
    bool replay_is_due_;
    /// Of the run in play, or else of the last one.
    Kind kind_ = Kind::Other;
    SeededGenerator dated_generator_{0};
    /// Nothing between runs.
    std::optional<BankItGame> game_;
    /// Lines about a finished run, which the board shows above the question until the next move.
    std::string ending_;
};

}  // namespace

std::string menu_suffix(const Host& host) {
    if (!has_daily_runs(host.options)) return "";
    const Progress progress = look_again({host.daily.today()}, host.daily);
    if (progress.is_done) return " (today's run is done)";
    if (progress.is_in_doubt) return "";
    return progress.moves.empty() ? " (today's run to play)" : " (today's run to finish)";
}

std::string leaving_lines(DailyHost& host) {
    std::string lines;
    if (const auto best = best_score(host)) lines += fmt::format("Best Score: {}\n", *best);
    const Progress today = look_again({host.today()}, host);
    const int days = today.day_streak.value_or(0);
    if (days > 0) lines += fmt::format("Day Streak: {}\n", days);
    if (today.is_done || today.moves.empty()) return lines;
    return lines + fmt::format("\nYour daily run waits at turn {}, for today only.\n",
                               today.moves.size() + 1);
}

std::unique_ptr<Screen> make_screen(Host host) {
    return std::make_unique<BankScreen>(std::move(host));
}

}  // namespace hilo::games::bank
