#include "app/screens/game_prompt.hpp"

#include <fmt/core.h>

#include "app/screens/records.hpp"
#include "text/characters.hpp"

namespace hilo::app {

std::optional<Key> parse_key(std::string_view answer) {
    if (means(answer, "stats")) return Key::Stats;
    if (means(answer, "coach")) return Key::Coach;
    if (means(answer, "menu")) return Key::Menu;
    if (text::fold(answer) == "help") return Key::Help;  // H alone is a call
    return std::nullopt;
}

void show_keys(Console& console, std::string_view own_keys) {
    console.announce(fmt::format("Keys: {}S=stats, C=coach, M=menu, Q=quit", own_keys));
}

void obey(Key key, Session& session, std::string_view own_keys) {
    Console& console = session.console();
    switch (key) {
        case Key::Stats: visit_statistics(session); break;
        case Key::Coach:
            session.toggle_coach();
            console.announce(session.coach() ? "The coach is on." : "The coach is off.");
            break;
        case Key::Help: show_keys(console, own_keys); break;
        case Key::Menu: break;
    }
}

}  // namespace hilo::app
