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

std::optional<GuessMove> parse_guess_move(std::string_view answer, Range range, bool under_way) {
    if (const auto guess = text::parse_integer<int>(answer); guess && range.contains(*guess)) {
        return *guess;
    }
    if (!under_way && (means(answer, "difficulty") || text::fold(answer) == "level"))
        return NextLevel{};
    return std::nullopt;
}

std::string_view level_name(const Difficulty& difficulty) {
    const Level& level = levels.at(difficulty.level);
    return level.challenge == difficulty.challenge ? level.name : "custom";
}

}  // namespace

void GuessScreen::run(Session& session) {
    session.note_played(store::Game::Guess);
    obey(Key::Help, session, level_key);

    while (true) {
        if (!game_)
            session.console().announce(fmt::format("New game: {}", level_name(difficulty_)),
                                       Tone::Strong);
        const Range range = difficulty_.challenge.range;
        const auto move = ask_move<GuessMove>(
            session,
            {.question =
                 [&](const terminal::Look& look) {
                     return Question{guess_question(look, range, remaining(), session.coach())};
                 },
             .parse =
                 [&](std::string_view answer) {
                     return parse_guess_move(answer, range, game_.has_value());
                 },
             .invalid =
                 fmt::format("Invalid guess. Enter a whole number from {} to {}, or Q to quit.",
                             range.min(), range.max()),
             .own_keys = game_ ? "" : level_key});

        if (!move) return;
        if (const int* guess = std::get_if<int>(&*move)) {
            play(session, *guess);
        } else {
            difficulty_ = {(difficulty_.level + 1) % levels.size()};
        }
    }
}

Challenge GuessScreen::remaining() const {
    return game_ ? game_->remaining() : difficulty_.challenge;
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
