#include "app/screens/menu.hpp"

#include <array>

#include <fmt/core.h>

#include "app/prompt.hpp"
#include "app/screens/guess.hpp"
#include "app/screens/higher_lower.hpp"
#include "app/screens/records.hpp"
#include "app/screens/switch_profile.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace hilo::app {
namespace {

enum class Item { HigherLower = 1, Guess, Statistics, History, SwitchProfile, Exit, Menu };

constexpr std::array item_labels{"Play Higher or Lower", "Play Guess the Number", "View Statistics",
                                 "View History",         "Switch Profile",        "Exit"};

std::optional<Item> parse_item(std::string_view answer) {
    if (means(answer, "stats")) return Item::Statistics;
    if (means(answer, "menu") || text::fold(answer) == "help") return Item::Menu;
    const auto number = text::parse_integer<int>(answer, 1, std::ssize(item_labels));
    if (number) return Item{*number};
    return std::nullopt;
}

Question menu_question(const terminal::Look& look) {
    std::string menu = "\n" + look.line("Main Menu", Tone::Strong);
    for (int number = 1; const char* label : item_labels) {
        menu += look.line(fmt::format("{}. {}", number++, label));
    }
    return {menu + "\n"};
}

/// Kept between visits, so that the menu is no way out of an awkward position.
struct Games {
    HigherLowerScreen higher_lower;
    GuessScreen guess;
};

}  // namespace

void run_menu(Session& session, const std::optional<store::DataFolder>& folder) {
    Console& console = session.console();
    const Games fresh{HigherLowerScreen(), GuessScreen(session.options().difficulty)};
    Games games = fresh;

    if (session.options().game == store::Game::HigherLower) games.higher_lower.run(session);
    if (session.options().game == store::Game::Guess) games.guess.run(session);
    while (true) {
        switch (ask(console, menu_question, "Invalid choice. Enter a number from 1 to 6.",
                    parse_item)) {
            case Item::HigherLower: games.higher_lower.run(session); break;
            case Item::Guess: games.guess.run(session); break;
            case Item::Statistics: visit_statistics(session); break;
            case Item::History: visit_history(session); break;
            case Item::SwitchProfile:
                if (!folder) {
                    console.announce("Practice has no profiles.");
                } else if (switch_profile(session, *folder)) {
                    games = fresh;
                }
                break;
            case Item::Exit: throw Quit{};
            case Item::Menu: break;
        }
    }
}

}  // namespace hilo::app
