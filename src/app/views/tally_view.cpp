#include "app/views/tally_view.hpp"

#include <fmt/core.h>

namespace hilo::app {

using terminal::Look;
using terminal::Tone;

std::string_view title_of(store::Game game) {
    return game == store::Game::Guess ? "Guess the Number" : "Higher or Lower";
}

Tone tone_of(Result result) {
    return result == Result::Win ? Tone::Good : Tone::Bad;
}

std::string streak_view(const Look& look, const store::Standing& standing) {
    if (standing.tally.streak == 0) return look.line("Current Streak reset to 0.");
    std::string view = look.line(fmt::format("Current Streak: {}", standing.tally.streak));
    if (standing.new_best_streak) view += look.line("New best streak!", Tone::Good);
    return view;
}

std::string summary_view(const Look& look, store::Game game, const Tally& tally) {
    return fmt::format("\n{}Wins: {}\nLosses: {}\nBest Streak: {}\n",
                       look.line(title_of(game), Tone::Strong), tally.wins, tally.losses,
                       tally.best_streak);
}

}  // namespace hilo::app
