#include "app/menu.hpp"

#include <algorithm>

#include "app/sign_in.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace hilo::app {
namespace {

struct MenuItem {
    std::string key;
    std::string word;
    std::string label;
    std::function<ui::Reply()> open;
};

std::vector<MenuItem> menu_items(Session& session, const std::optional<store::DataFolder>& folder) {
    const auto switch_player = [&] {
        if (folder) {
            switch_profile(session, *folder);
        } else {
            session.console().print_paragraph("Practice has no profiles.");
        }
        return ui::AskAgain{};
    };
    std::vector<MenuItem> items{
        {"3", "stats", "View Statistics", [&] { return session.show_statistics(); }},
        {"4", "history", "View History", [&] { return session.show_history(); }},
        {"5", "profiles", "Switch Profile", switch_player},
        {"6", "exit", "Exit", []() -> ui::Reply { throw ui::Quit{}; }}};
    for (const Game* game : all_games()) {
        const std::string label = "Play " + game->title + game->menu_note(session.host_for(*game));
        const auto play = [&session, game] {
            session.play(*game);
            return ui::AskAgain{};
        };
        items.push_back({game->menu_key, game->command, label, play});
    }
    std::ranges::sort(items, {}, &MenuItem::key);
    return items;
}

}  // namespace

void run_menu(Session& session, const std::optional<store::DataFolder>& folder) {
    const auto draw = [&](const ui::Style& style) {
        std::string menu = '\n' + style.line("Main Menu", ui::Tone::Strong);
        for (const MenuItem& item : menu_items(session, folder)) {
            menu += item.key + ". " + item.label + '\n';
        }
        return ui::Question{menu + '\n'};
    };
    const std::string advice =
        "Enter an item's number or letter, a word such as play or stats, or Q to quit.";
    ui::ask(session.console(), draw, [&](const ui::Answer& answer) -> ui::Reply {
        if (answer.folded == "help") session.console().print_paragraph(advice);
        if (answer.folded == "help" || answer.abbreviates("menu")) return ui::AskAgain{};

        const auto number =
            answer.abbreviates("stats") ? 3 : text::parse_integer<int>(answer.folded);
        const std::string chosen = number ? std::to_string(*number) : answer.folded;
        for (const MenuItem& item : menu_items(session, folder)) {
            if (chosen == text::fold(item.key) || chosen == item.word) return item.open();
        }
        return ui::Invalid{"choice. " + advice};
    });
}

}  // namespace hilo::app
