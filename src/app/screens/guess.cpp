#include "app/screens/guess.hpp"

#include <fmt/core.h>

#include "app/screens/game_prompt.hpp"
#include "app/views/game_view.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace hilo::app {
namespace {

struct NextLevel {};
using GuessMove = std::variant<int, NextLevel>;

constexpr std::string_view level_key = "D=level, ";

GamePrompt<GuessMove> guess_prompt(Range range, Challenge remaining, bool under_way,
                                   const Session& session) {
    const auto question = [=, &session](const terminal::Look& look) {
        return Question{guess_question(look, range, remaining, session.coach())};
    };
    const auto parse = [=](std::string_view answer) -> std::optional<GuessMove> {
        if (const auto guess = text::parse_integer(answer, range.min(), range.max())) return *guess;
        if (under_way) return std::nullopt;
        if (means(answer, "difficulty") || text::fold(answer) == "level") return NextLevel{};
        return std::nullopt;
    };
    return {question, parse,
            fmt::format("Invalid guess. Enter a whole number from {} to {}, or Q to quit.",
                        range.min(), range.max()),
            under_way ? "" : level_key};
}

std::string level_name(const Difficulty& difficulty) {
    const Level& level = levels.at(difficulty.level);
    return level.challenge == difficulty.challenge ? std::string(level.name) : "custom";
}

}  // namespace

void GuessScreen::run(Session& session) {
    Console& console = session.console();
    session.note_played(store::Game::Guess);
    show_keys(console, game_ ? "" : level_key);

    while (true) {
        if (!game_) console.announce("New game: " + level_name(difficulty_), Tone::Strong);
        const Challenge whole = difficulty_.challenge;
        const Challenge remaining = game_ ? game_->remaining() : whole;
        const auto move =
            ask_move(session, guess_prompt(whole.range, remaining, game_.has_value(), session));
        if (!move) return;
        if (const int* guess = std::get_if<int>(&*move)) {
            play(session, *guess);
        } else {
            difficulty_ = {(difficulty_.level + 1) % levels.size()};
        }
    }
}

void GuessScreen::play(Session& session, int guess) {
    GuessingNumberGame& game =
        game_ ? *game_ : game_.emplace(session.generator(), difficulty_.challenge);
    const Challenge before = game.remaining();
    const GuessOutcome outcome = game.guess_number(guess);

    std::optional<store::Standing> standing;
    if (const auto& ending = outcome.ending) {
        standing = session.record(
            store::GuessRound{game.challenge(), ending->secret, game.guesses(), ending->result});
        game_.reset();
    }
    Console& console = session.console();
    console.write(guess_result(console.look(), before, outcome, standing, session.coach()));
}

}  // namespace hilo::app
