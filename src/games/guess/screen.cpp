// The game's options, and its play.
#include <stdexcept>

#include <fmt/format.h>

#include "games/guess/guess.hpp"
#include "text/numbers.hpp"
#include "ui/number_line.hpp"

namespace hilo::games::guess {
namespace {

std::optional<int> setting(const Settings& settings, const std::string& option) {
    return settings.contains(option) ? settings.at(option) : std::nullopt;
}

std::size_t level_from(const Settings& settings) {
    return static_cast<std::size_t>(setting(settings, "--level").value_or(0));
}

class GuessScreen final : public Screen {
public:
    explicit GuessScreen(Host host)
        : host_(std::move(host)),
          level_(level_from(host_.options.settings)),
          challenge_(challenge_from(host_.options.settings)) {}

    void open() override {
        if (game_) return;
        outcomes_.clear();
        print_new_game();
    }

    [[nodiscard]] std::vector<std::string> key_hints(const ui::Style& /*style*/) const override {
        if (game_) return {};
        return {"D=level"};
    }

    [[nodiscard]] ui::Question question(const ui::Style& style) const override {
        const Challenge remaining = game_ ? game_->remaining() : challenge_;
        const std::string question =
            question_view(style, challenge_.range, remaining, host_.options.coach);
        if (!style.board) {
            return {'\n' + ui::possible_line(style, challenge_.range, remaining.range) + question};
        }
        return {'\n' + hints_view(style, challenge_.range, outcomes_) + '\n' +
                (game_ ? "" : new_game_line(style)) + question};
    }

    ui::Reply take(const ui::Answer& answer) override {
        if (!game_) outcomes_.clear();
        const Range range = challenge_.range;
        if (const auto guess = text::parse_integer(answer.folded, range.min(), range.max())) {
            return play(*guess);
        }
        if (answer.folded == "d" || answer.folded == "level") return next_level();
        return ui::Invalid{fmt::format("guess. Enter a whole number from {} to {}, or Q to quit.",
                                       range.min(), range.max())};
    }

private:
    ui::Reply play(int guess) {
        GuessingNumberGame& game = game_ ? *game_ : game_.emplace(host_.generator, challenge_);
        const Challenge before = game.remaining();
        const GuessOutcome outcome = outcomes_.emplace_back(game.guess_number(guess));

        std::optional<store::Standing> standing;
        if (const auto& ending = outcome.ending) {
            standing = host_.record(fields_of({challenge_, ending->secret, game.guesses()}),
                                    ending->result);
            game_.reset();
        }
        host_.console.print(
            result_view(host_.console.style(), before, outcome, standing, host_.options.coach));
        if (!game_) print_new_game();
        return ui::AskAgain{};
    }

    ui::Reply next_level() {
        if (game_) {
            return ui::Invalid{"key. The level can change only before a game's first guess."};
        }
        level_ = (level_ + 1) % levels.size();
        challenge_ = levels.at(level_).challenge;
        print_new_game();
        return ui::AskAgain{};
    }

    void print_new_game() const {
        const ui::Style style = host_.console.style();
        if (!style.board) host_.console.print('\n' + new_game_line(style));
    }

    [[nodiscard]] std::string new_game_line(const ui::Style& style) const {
        return style.line("New game: " + level_name(level_index(challenge_)), ui::Tone::Strong);
    }

    Host host_;
    std::size_t level_;
    Challenge challenge_;
    /// Made at the first guess, so that changing the level uses up no draw.
    std::optional<GuessingNumberGame> game_;
    /// Of this game, or of the finished one until the next answer.
    std::vector<GuessOutcome> outcomes_;
};

}  // namespace

std::vector<Option> options() {
    Words names;
    for (int index = 0; const Level& level : levels) names.emplace(level.name, index++);
    constexpr Range any(-Range::limit, Range::limit);
    return {{"--level", "classic (1-10), tricky (1-100) or expert (1-1000)", names},
            {"--min", "the lowest number", any},
            {"--max", "the highest number", any},
            {"--attempts", "guesses in a game, 1 to 64", Range(1, Attempts::limit)}};
}

Challenge challenge_from(const Settings& settings) {
    const auto [range, attempts] = levels.at(level_from(settings)).challenge;
    const int min = setting(settings, "--min").value_or(range.min());
    const int max = setting(settings, "--max").value_or(range.max());
    if (min >= max) {
        throw std::invalid_argument(fmt::format("--min ({}) must be below --max ({})", min, max));
    }
    return {Range(min, max), Attempts(setting(settings, "--attempts").value_or(attempts.count()))};
}

std::unique_ptr<Screen> make_screen(Host host) {
    return std::make_unique<GuessScreen>(std::move(host));
}

}  // namespace hilo::games::guess
