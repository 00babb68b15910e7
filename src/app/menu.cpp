#include "app/menu.hpp"

#include <set>

#include "app/report_pages.hpp"
#include "app/sign_in.hpp"
#include "text/numbers.hpp"

namespace hilo::app {
namespace {

struct MenuItem {
    std::string word;
    std::string label;
    std::function<ui::Reply()> open;
};

/// Reads how today's run stands.
std::vector<MenuItem> menu_items(Session& session) {
    std::vector<MenuItem> items;
    for (const Game* game : all_games()) {
        std::string label = "Play " + game->title;
        if (game->daily != nullptr) label += game->daily->menu_suffix(session.host_for(*game));
        const auto play = [&session, game] {
            session.play(*game);
            return ui::AskAgain{};
        };
        items.push_back({game->command, label, play});
    }
    const auto view_history = [&session] {
        const auto folder = session.folder();
        const bool needs_name = folder && session.profile() != folder->default_profile();
        return show_history(session.console(), session.scorebook(), needs_name);
    };
    const auto switch_player = [&session] {
        if (const auto folder = session.folder()) {
            switch_profile(session, *folder);
        } else {
            session.say_practice_has_no_profiles();
        }
        return ui::AskAgain{};
    };
    items.insert(items.end(),
                 {{"today", "View Today's Table", [&] { return session.show_today(); }},
                  {"stats", "View Statistics",
                   [&] { return show_statistics(session.console(), session.scorebook()); }},
                  {"history", "View History", view_history},
                  {"profiles", "Switch Profile", switch_player},
                  {"exit", "Exit", []() -> ui::Reply { throw ui::Quit{}; }}});
    return items;
}

std::string menu_view(const ui::Style& style, const std::vector<MenuItem>& items,
                      const std::optional<std::string>& nickname) {
    std::string menu = '\n' + style.line("Main Menu", ui::Tone::Strong);
    menu +=
        style.line(nickname ? style.shorten("Playing as " + *nickname, style.columns) : "Practice");
    menu += '\n';
    for (int number = 1; const MenuItem& item : items) {
        menu += std::to_string(number++) + ". " + item.label + '\n';
    }
    return menu + '\n';
}

ui::Reply choose(const ui::Answer& answer, const std::vector<MenuItem>& items,
                 ui::Console& console) {
    const std::string advice =
        "Enter an item's number, a word such as play or stats, or Q to quit.";
    if (answer.folded == "help") console.print_paragraph(advice);
    if (answer.folded == "help" || answer.abbreviates("menu")) return ui::AskAgain{};

    if (const auto number = text::parse_integer<std::size_t>(answer.folded, 1, items.size())) {
        return items[*number - 1].open();
    }
    // These have a letter during play, so it works here too.
    const std::set<std::string> with_letters{daily_game().command, "today", "stats"};
    for (const MenuItem& item : items) {
        const bool by_letter = with_letters.contains(item.word) && answer.abbreviates(item.word);
        if (by_letter || answer.folded == item.word) return item.open();
    }
    return ui::Invalid{"choice. " + advice};
}

}  // namespace

void run_menu(Session& session) {
    std::vector<MenuItem> items = menu_items(session);
    const auto draw = [&](const ui::Style& style) {
        return ui::Question{menu_view(style, items, session.scorebook().nickname())};
    };
    ui::ask(session.console(), draw, [&](const ui::Answer& answer) {
        ui::Reply reply = choose(answer, items, session.console());
        items = menu_items(session);
        return reply;
    });
}

}  // namespace hilo::app
