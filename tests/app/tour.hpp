#pragma once

#include <deque>
#include <string>
#include <vector>

namespace hilo::app {

/// Answers that visit every kind of screen, with the coach on.
inline std::deque<std::string> every_screen() {
    const std::vector<std::vector<std::string>> visits{
        {"banana"},                                   // a warning at the menu
        {"1", "coach", "higher", "banana", "lower"},  // Higher or Lower
        {"stats", "", "help", "", "menu"},            // the keys that all games have
        {"2", "level", "level", "500", "banana", "1", "999", "menu"},  // an expert guessing game
        {"5", "6", "7"},  // statistics, history, profiles
        {"2", "750"},     // back to the unfinished game
    };
    std::deque<std::string> answers;
    for (const auto& visit : visits) answers.insert(answers.end(), visit.begin(), visit.end());
    // A whole run of Bank It, then the statistics and the history of all three games.
    answers.insert(answers.end(), {"menu", "bank", "help", ""});
    answers.insert(answers.end(), 20, "higher");
    answers.insert(answers.end(), {"banana", "no", "stats", "", "", "history", "", ""});
    return answers;
}

}  // namespace hilo::app
