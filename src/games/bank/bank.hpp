// Bank It. The app uses only `game`; the rest is shared within this folder.
#pragma once

#include <hilo/bank_it.hpp>

#include "games/daily.hpp"

namespace hilo::games::bank {

/// A finished run.
struct Run {
    std::vector<BankTurn> turns;
    std::vector<int> numbers;
    BankReview review;
    /// Whose daily numbers these were, if any day's.
    std::optional<Date> date;
};

[[nodiscard]] const Game& game();

// screen.cpp
[[nodiscard]] std::string menu_suffix(const Host& host);
[[nodiscard]] std::string leaving_lines(DailyHost& host);
[[nodiscard]] std::unique_ptr<Screen> make_screen(Host host);

// run.cpp
/// Worked out when it is first needed.
[[nodiscard]] const BankItCoach& coach();
[[nodiscard]] Run run_of(const BankItGame& finished, std::optional<Date> date);
/// Such as "HLB".
[[nodiscard]] std::string letters_of(const std::vector<BankTurn>& turns);
[[nodiscard]] bool are_moves(std::string_view letters);
void play_letters(BankItGame& game, std::string_view letters);

// views.cpp
[[nodiscard]] std::string marks(const ui::Style& style, const std::vector<BankTurn>& turns);
[[nodiscard]] std::string question_view(const ui::Style& style, const BankItGame& game,
                                        bool coached);
[[nodiscard]] std::string turn_view(const ui::Style& style, const BankTurn& turn);
[[nodiscard]] std::string verdict_on(BankPosition position, BankMove move);
[[nodiscard]] std::string score_view(const ui::Style& style, const BankReview& review);
[[nodiscard]] std::string review_view(const ui::Style& style, const Run& run);
/// The lines to share. Nothing unless the run has a date.
[[nodiscard]] std::string share_view(const Run& run);

}  // namespace hilo::games::bank
