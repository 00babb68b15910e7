#include "app/screens/higher_lower.hpp"

#include <fmt/core.h>

#include "app/screens/game_prompt.hpp"
#include "app/views/game_view.hpp"

namespace hilo::app {
namespace {

std::optional<Call> parse_call(std::string_view answer) {
    if (means(answer, "higher")) return Call::Higher;
    if (means(answer, "lower")) return Call::Lower;
    return std::nullopt;
}

HigherOrLowerGame start_game(Session& session) {
    const store::Standing standing = session.scorebook().standing(store::Game::HigherLower);
    if (standing.tally.streak > 0) {
        session.console().announce(
            fmt::format("You are on a streak of {}.", standing.tally.streak));
        // Otherwise quitting would shake off an awkward 50.
        if (standing.number && !session.options().repeatable()) {
            return {session.generator(), *standing.number};
        }
    }
    return HigherOrLowerGame(session.generator());
}

}  // namespace

void HigherLowerScreen::run(Session& session) {
    Console& console = session.console();
    session.note_played(store::Game::HigherLower);
    HigherOrLowerGame& game = game_ ? *game_ : game_.emplace(start_game(session));

    const auto question = [&](const terminal::Look& look) {
        return Question{call_question(look, game.current(), session.coach()), "higher", "lower"};
    };
    const GamePrompt<Call> prompt{
        .question = question,
        .parse = parse_call,
        .invalid = "Invalid answer. Enter H for higher, L for lower or Q to quit.",
        .own_keys = console.look().plain ? "" : "↑=higher, ↓=lower, "};
    show_keys(console, prompt.own_keys);

    while (const auto call = ask_move(session, prompt)) {
        const CallOutcome outcome = game.play(*call);
        const store::Standing standing = session.record(outcome);
        console.write(call_result(console.look(), outcome, standing, session.coach()));
    }
}

}  // namespace hilo::app
