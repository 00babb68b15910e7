#include "games/bank/bank.hpp"

namespace hilo::games::bank {
namespace {

/// In the order of `BankMove`.
constexpr std::string_view move_letters = "HLB";

}  // namespace

const BankItCoach& coach() {
    static const BankItCoach only;
    return only;
}

Run run_of(const BankItGame& finished, std::optional<Date> date) {
    return {finished.played(), finished.numbers(), coach().review(finished), date};
}

std::string letters_of(const std::vector<BankTurn>& turns) {
    std::string letters;
    for (const BankTurn& turn : turns) letters += move_letters[static_cast<std::size_t>(turn.move)];
    return letters;
}

bool are_moves(std::string_view letters) {
    return letters.find_first_not_of(move_letters) == std::string_view::npos;
}

void play_letters(BankItGame& game, std::string_view letters) {
    for (const char letter : letters) game.play(static_cast<BankMove>(move_letters.find(letter)));
}

}  // namespace hilo::games::bank
