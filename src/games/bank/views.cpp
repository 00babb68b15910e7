#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "games/bank/bank.hpp"
#include "games/shared_views.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"
#include "ui/number_line.hpp"

namespace hilo::games::bank {
namespace {

using ui::Tone;

std::string turns_in_words(const std::vector<BankTurn>& turns) {
    const auto count = [&](std::optional<Result> result) {
        return std::ranges::count(turns, result, &BankTurn::result);
    };
    return fmt::format("{} and {} wrong, and banked {}",
                       text::counted(count(Result::Win), "right call"), count(Result::Loss),
                       text::counted(count(std::nullopt), "time"));
}

std::string better_move(BankPosition position) {
    constexpr std::array names{"higher", "lower", "banking"};
    return names.at(static_cast<std::size_t>(coach().best_move(position)));
}

std::string amount(double points) {
    return points < 0.01 ? "under 0.01" : fmt::format("{:.2f}", points);
}

std::string best_moves_line(const BankReview& review) {
    return fmt::format("{} of {} best moves\n", review.best_moves, BankItGame::turns);
}

}  // namespace

std::string marks(const ui::Style& style, const std::vector<BankTurn>& turns) {
    std::string strip;
    for (const BankTurn& turn : turns) strip += turn.result ? mark_of(style, *turn.result) : "$";
    return strip;
}

std::string question_view(const ui::Style& style, const BankItGame& game, bool coached) {
    const BankPosition position = game.position();
    std::string view = fmt::format("\nTurn {} of {}", game.played().size() + 1, BankItGame::turns);
    if (style.board) {
        view = fmt::format("{:<16}{}{}", view, marks(style, game.played()),
                           text::repeat(style.symbol(ui::symbols::dot), position.turns_left));
    }
    view += fmt::format("\nScore: {}\nPot: {}\n\n", game.score(), position.pot());
    const auto previous =
        game.played().empty() ? std::nullopt : std::optional(game.played().back().before.current);
    view += current_number_view(style, position.current, previous, coached);
    view += fmt::format("\n(H) Higher or (L) Lower, to add {}\n", position.row + 1);
    return view + (position.pot() > 0 ? "(B) Bank the pot\n\n"
                                      : "(B) Bank nothing: only uses up the turn\n\n");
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

std::string verdict_on(BankPosition position, BankMove move) {
    const double cost = coach().cost(position, move);
    if (cost == 0) return "no move was better.";
    return fmt::format("{} was better, by {} expected points.", better_move(position),
                       amount(cost));
}

std::string score_view(const ui::Style& style, const BankReview& review) {
    std::string verdict = fmt::format("{} short of par.", review.par - review.score);
    if (review.score >= review.par) {
        verdict =
            review.score > review.par ? "You beat par. You win!" : "You reached par. You win!";
    } else if (review.result() == Result::Win) {
        verdict += " But every move was a best one, and perfect play never loses. You win!";
    }
    return fmt::format("\n{}{}Par: {}\n{}",
                       style.paint(fmt::format("Final Score: {}", review.score), Tone::Strong),
                       style.board ? "   " : "\n", review.par,
                       style.line(verdict, tone_of(review.result())));
}

std::string review_view(const ui::Style& style, const Run& run) {
    const std::vector<BankTurn> coaches = coach().turns_on(run.numbers);
    std::string view = style.plain ? fmt::format("\nYou made {}.\nThe coach made {}.\n",
                                                 turns_in_words(run.turns), turns_in_words(coaches))
                                   : fmt::format("\nYou    {}\nCoach  {}\n",
                                                 marks(style, run.turns), marks(style, coaches));
    // A run with a date has this line among its lines to share.
    if (!run.date) view += best_moves_line(run.review);
    if (!run.review.costliest) return view + "You gave nothing away.\n";

    view += fmt::format("Your moves gave away {} expected points. The rest is luck.\n",
                        amount(run.review.given_away));
    const BankTurn& turn = run.turns.at(*run.review.costliest);
    return view + fmt::format("Costliest: turn {}, pot {}, on {}, where {} was better by {}.\n",
                              *run.review.costliest + 1, turn.before.pot(), turn.before.current,
                              better_move(turn.before),
                              amount(coach().cost(turn.before, turn.move)));
}

std::string share_view(const Run& run) {
    if (!run.date) return "";
    // It has no marks, since each wrong call would show a friend where the unlikely number comes.
    return fmt::format("\nhilo {}: {}, par {}\n{}", date_as_text(*run.date),
                       text::counted(run.review.score, "point"), run.review.par,
                       best_moves_line(run.review));
}

}  // namespace hilo::games::bank
