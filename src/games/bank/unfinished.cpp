#include "games/bank/unfinished.hpp"

#include <map>

#include "games/bank/bank.hpp"
#include "text/display.hpp"
#include "text/unicode.hpp"

namespace hilo::games::bank {
namespace {

std::map<Date, std::string> runs_in(std::string_view unfinished) {
    std::map<Date, std::string> runs;
    for (const std::string_view line : text::split(unfinished, '\n')) {
        const auto words = text::split(text::trim(line), ' ');
        const auto date = date_from_text(words.front());
        const std::string_view moves = words.back();
        if (date && words.size() == 2 && are_moves(moves) && moves.size() < BankItGame::turns) {
            runs.emplace(*date, moves);
        }
    }
    return runs;
}

std::string line_of(Date date, const std::string& moves) {
    return date_as_text(date) + ' ' + moves + '\n';
}

}  // namespace

std::string moves_in(std::string_view unfinished, Date date) {
    return runs_in(unfinished)[date];
}

std::string with_moves(std::string_view unfinished, Date date, const std::string& moves) {
    if (!moves.starts_with(moves_in(unfinished, date))) return std::string(unfinished);
    return line_of(date, moves) + without_run(unfinished, date);
}

std::string without_run(std::string_view unfinished, Date date) {
    std::string later;
    for (const auto& [day, moves] : runs_in(unfinished)) {
        if (day > date) later += line_of(day, moves);
    }
    return later;
}

}  // namespace hilo::games::bank
