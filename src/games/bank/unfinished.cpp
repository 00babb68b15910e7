#include "games/bank/unfinished.hpp"

#include <map>

#include "games/bank/bank.hpp"
#include "text/display.hpp"
#include "text/unicode.hpp"

namespace hilo::games::bank {
namespace {

std::map<Date, std::string> runs_in(std::string_view note) {
    std::map<Date, std::string> runs;
    for (const std::string_view line : text::split(note, '\n')) {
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

std::string moves_in(std::string_view note, Date date) {
    return runs_in(note)[date];
}

std::string note_with(std::string_view note, Date date, const std::string& moves) {
    if (!moves.starts_with(moves_in(note, date))) return std::string(note);
    return line_of(date, moves) + note_without(note, date);
}

std::string note_without(std::string_view note, Date date) {
    std::string later;
    for (const auto& [day, moves] : runs_in(note)) {
        if (day > date) later += line_of(day, moves);
    }
    return later;
}

}  // namespace hilo::games::bank
