#include <fmt/format.h>

#include "games/bank/bank.hpp"
#include "games/shared_views.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"
#include "ui/number_line.hpp"

namespace hilo::games::bank {
namespace {

using ui::Tone;

std::string marks(const ui::Style& style, const std::vector<BankTurn>& turns) {
    std::string strip;
    for (const BankTurn& turn : turns) {
        strip += turn.result ? mark_of(style, *turn.result) : "$";
    }
    return strip;
}

}  // namespace

std::string question_view(const ui::Style& style, const BankItGame& game, bool coach) {
    const BankPosition position = game.position();
    std::string view = fmt::format("\nTurn {} of {}", game.played().size() + 1, BankItGame::turns);
    if (style.board) {
        view = fmt::format("{:<16}{}{}", view, marks(style, game.played()),
                           text::repeat(style.symbol(ui::symbols::dot), position.turns_left));
    }
    view += fmt::format("\nScore: {}\nPot: {}\n\n", game.score(), position.pot());
    const auto previous =
        game.played().empty() ? std::nullopt : std::optional(game.played().back().before.current);
    view += current_number_view(style, position.current, previous, coach);
    return view + fmt::format("\n(H) Higher or (L) Lower, to add {}\n(B) Bank the pot\n\n",
                              position.row + 1);
}

std::string turn_view(const ui::Style& style, const BankTurn& turn) {
    const int pot = turn.before.pot();
    const std::string view = fmt::format("\nNext Number: {}\n\n", turn.next);
    if (!turn.result) {
        return view + style.line("Banked " + text::counted(pot, "point") + ".", Tone::Strong);
    }
    if (turn.result == Result::Win) {
        return view + style.line("Correct!", Tone::Good) +
               fmt::format("The pot grows to {}.\n", pot + turn.before.row + 1);
    }
    return view + style.line("Incorrect!", Tone::Bad) +
           (pot > 0 ? fmt::format("The pot of {} is lost.\n", pot) : "");
}

std::string verdict_on(const BankItCoach& coach, BankPosition position, BankMove move) {
    const double cost = coach.cost(position, move);
    if (cost == 0) return "no move was better.";
    constexpr std::array names{"higher", "lower", "banking"};
    return fmt::format(
        "{} was better, by {}.", names.at(static_cast<std::size_t>(coach.best_move(position))),
        cost < 0.01 ? "under 0.01 expected points" : fmt::format("{:.2f} expected points", cost));
}

std::string ending_view(const ui::Style& style, const Run& run, const store::Standing& standing) {
    std::string view = '\n' + style.line(fmt::format("Final Score: {}", run.score), Tone::Strong);
    view += fmt::format("Par: {}\n", run.par);
    const std::string win =
        run.score > run.par ? "You beat par. You win!" : "You reached par. You win!";
    view +=
        style.line(run.score < run.par ? fmt::format("{} short of par.", run.par - run.score) : win,
                   tone_of(run.result()));
    view += fmt::format("Your decisions gave away {:.2f} expected points. The rest is luck.\n",
                        run.given_away);
    view += streak_view(style, standing);
    if (run.daily) view += fmt::format("Day Streak: {}\n", day_streak_after(standing.last).days);
    return view + share_view(style, run);
}

std::string share_view(const ui::Style& style, const Run& run) {
    if (!run.daily) return "";
    const int date = number_of(*run.daily);
    return fmt::format("\nhilo {}-{:02}-{:02}: {}, par {}\n{}\n", date / 10000, date / 100 % 100,
                       date % 100, text::counted(run.score, "point"), run.par,
                       marks(style, run.turns));
}

}  // namespace hilo::games::bank
