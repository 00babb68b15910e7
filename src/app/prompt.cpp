#include "app/prompt.hpp"

#include "text/characters.hpp"

namespace hilo::app {

std::string read_answer(Console& console, const Question& question) {
    const auto line = console.ask(question);
    if (!line) throw Quit{};
    if (line->size() > terminal::max_answer_size) return "";
    const std::string_view answer = text::trim(*line);
    if (means(answer, "quit") || text::fold(answer) == "exit") throw Quit{};
    return std::string(answer);
}

bool means(std::string_view answer, std::string_view word) {
    const std::string folded = text::fold(answer);
    return folded == word || folded == word.substr(0, 1);
}

bool confirm(Console& console, const std::string& question) {
    try {
        return means(read_answer(console, {console.look().line(question + " (y/n)")}), "yes");
    } catch (const Quit&) {
        return false;
    }
}

}  // namespace hilo::app
