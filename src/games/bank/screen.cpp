#include <fmt/format.h>

#include "games/bank/bank.hpp"
#include "games/shared_views.hpp"

namespace hilo::games::bank {
namespace {

bool has_daily_runs(const PlayOptions& options) {
    return !options.practice && !options.repeatable();
}

/// Today's date, if its run is still to play.
std::optional<Date> daily_run_due(const Host& host) {
    const Date today = host.today();
    const bool due =
        has_daily_runs(host.options) && !day_streak_after(host.standing().last).includes(today);
    return due ? std::optional(today) : std::nullopt;
}

class BankScreen final : public Screen {
public:
    explicit BankScreen(Host host) : host_(std::move(host)) {}

    void open() override {
        if (!game_) start_run();
    }

    [[nodiscard]] std::vector<std::string> keys(const ui::Style& style) const override {
        if (style.plain || !game_) return {};
        std::vector<std::string> arrows = call_keys(style);
        arrows.push_back(style.symbol(ui::symbols::right_key) + "=bank");
        return arrows;
    }

    [[nodiscard]] ui::Question question(const ui::Style& style) const override {
        if (!game_) return {(style.board ? ending_ : "") + "\nPlay another run? (y/n)\n"};
        return {question_view(style, *game_, host_.options.coach),
                {{ui::Key::Up, "higher"}, {ui::Key::Down, "lower"}, {ui::Key::Right, "bank"}}};
    }

    ui::Reply take(const ui::Answer& answer) override {
        if (game_) {
            if (answer.abbreviates("higher")) return play(*game_, BankMove::Higher);
            if (answer.abbreviates("lower")) return play(*game_, BankMove::Lower);
            if (answer.abbreviates("bank")) return play(*game_, BankMove::Bank);
            return ui::Invalid{"answer. Enter H for higher, L for lower, B to bank or Q to quit."};
        }
        if (answer.abbreviates("no")) return ui::Done{};
        if (!answer.abbreviates("yes")) {
            return ui::Invalid{"answer. Enter Y for another run, N for the menu or Q to quit."};
        }
        start_run();
        return ui::AskAgain{};
    }

private:
    void start_run() {
        ++runs_;
        daily_ = daily_run_due(host_);
        if (daily_) {
            daily_generator_ = SeededGenerator(static_cast<std::uint64_t>(number_of(*daily_)));
        }
        game_.emplace(daily_ ? daily_generator_ : host_.generator);
        host_.console.print_paragraph(daily_ ? "Today's run, the same for everyone." : "A new run.",
                                      ui::Tone::Strong);
        host_.console.print_line("Right calls grow the pot. Bank it before a wrong one.");
    }

    ui::Reply play(BankItGame& game, BankMove move) {
        const BankTurn turn = game.play(move);
        const ui::Style style = host_.console.style();
        if (game.is_over()) finish_run(game, style);

        host_.console.print(turn_view(style, turn));
        if (host_.options.coach) {
            host_.console.print(coach_line(style, verdict_on(coach_, turn.before, move)));
        }
        if (!game_ && !style.board) host_.console.print(ending_);
        return ui::AskAgain{};
    }

    void finish_run(const BankItGame& game, const ui::Style& style) {
        Run run{game.played(), game.numbers(), game.score(), coach_.par(game.numbers()), 0, daily_};
        for (const BankTurn& turn : run.turns) {
            run.given_away += coach_.cost(turn.before, turn.move);
        }
        game_.reset();

        ending_ = ending_view(style, run, host_.record(fields_of(run), run.result()));
        if (const auto seed = host_.options.seed) {
            ending_ += fmt::format("Seed {}, run {}\n", *seed, runs_);
        }
        if (style.board) host_.print_on_leaving(share_view(style, run));
    }

    Host host_;
    BankItCoach coach_;
    int runs_ = 0;
    /// The date of the run, if it is the daily one.
    std::optional<Date> daily_;
    SeededGenerator daily_generator_{0};
    /// Nothing between runs.
    std::optional<BankItGame> game_;
    std::string ending_;
};

}  // namespace

std::string menu_note(const Host& host) {
    if (!has_daily_runs(host.options)) return "";
    return daily_run_due(host) ? " (today's run to play)" : " (today's run is done)";
}

std::unique_ptr<Screen> make_screen(Host host) {
    return std::make_unique<BankScreen>(std::move(host));
}

}  // namespace hilo::games::bank
