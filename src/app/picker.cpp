#include "app/picker.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/day_table.hpp"
#include "app/report_pages.hpp"
#include "text/unicode.hpp"

namespace hilo::app {
namespace {

struct Player {
    /// What opens the profile: its nickname, or else its file's name.
    std::string name;
    store::Path file;
    bool is_readable;

    bool operator==(const Player&) const = default;
};

/// An edited file may hold any nickname, and at a prompt "Q" quits.
bool can_be_typed(const std::string& nickname) {
    return store::Nickname::parse(nickname) && !ui::Answer{nickname, text::fold(nickname)}.quits();
}

store::Leaderboard profiles_at_hand(ui::Console& console, const store::DataFolder& folder) {
    try {
        return folder.leaderboard();
    } catch (const platform::FileError& error) {  // the default profile can still play
        console.print_warning(error.what());
        const auto usual = store::look_into(folder.default_profile());
        return usual ? store::Leaderboard{{*usual}, {}} : store::Leaderboard{};
    }
}

/// Without stray copies, whose daily runs would not count.
std::vector<Player> list_players(ui::Console& console, const store::DataFolder& folder) {
    const store::Leaderboard board = profiles_at_hand(console, folder);
    const auto strays = stray_copies(folder, board);
    const auto names = file_names(folder, board);
    std::vector<Player> players;
    for (const auto& [file, nickname, tally] : board.ranked) {
        if (strays.contains(file)) continue;
        players.push_back({can_be_typed(nickname) ? nickname : names.at(file), file, true});
    }
    for (const auto& [file, problem] : board.unreadable) {
        players.push_back({names.at(file), file, false});
    }
    std::ranges::sort(players, {},
                      [](const Player& player) { return store::name_order(player.name); });
    return players;
}

std::string todays_run(const store::DataFolder& folder, const Player& player) {
    if (!player.is_readable) return "cannot be read";
    try {
        const store::Scorebook book({&daily_game().format}, {{folder.path(), player.file}});
        const games::RunProgress run = progress_today(book);
        if (run.is_done) return "done";
        return run.moves == 0 ? "to play" : fmt::format("at turn {}", run.moves + 1);
    } catch (const std::runtime_error&) {
        return "unknown";  // opening the profile says why
    }
}

/// The players as they were last read, and where the arrows have got to among them.
struct Listing {
    std::vector<Player> players;
    ui::Choices choices;
    /// The first that is in view.
    std::size_t top = 0;
};

Listing read_listing(ui::Console& console, const store::DataFolder& folder) {
    std::vector<Player> players = list_players(console, folder);
    std::vector<std::string> names;
    names.reserve(players.size());
    for (const Player& player : players) names.push_back(player.name);
    return {std::move(players), ui::Choices(std::move(names))};
}

std::size_t players_in_view(const ui::Style& style, std::size_t players) {
    constexpr int other_rows = 12;  // with room for a warning
    constexpr int most_rows = 100;  // for plain mode, which has no window to fill
    const auto room = static_cast<std::size_t>(std::clamp(style.rows - other_rows, 2, most_rows));
    return players > room ? room - 1 : players;
}

/// No further than it takes to have the name on offer among the `shown` ones.
void scroll(Listing& listing, std::size_t shown) {
    listing.top =
        std::min(listing.top, listing.players.size() - shown);  // the window may have grown
    const std::optional<std::size_t> offered = listing.choices.offered();
    if (offered && *offered < listing.top) listing.top = *offered;
    if (offered && *offered >= listing.top + shown) listing.top = *offered - shown + 1;
}

/// Reads the histories of only those whom it shows.
std::string players_view(const ui::Style& style, const store::DataFolder& folder,
                         const Listing& listing) {
    const std::size_t shown = players_in_view(style, listing.players.size());
    const std::optional<std::size_t> offered = listing.choices.offered();
    ui::Table table(style, {{"Nickname", ui::Table::Align::Flexible}, {"Today's run"}});
    for (std::size_t i = listing.top; i < listing.top + shown; ++i) {
        const Player& player = listing.players[i];
        const std::string mark = i == offered ? style.symbol(ui::symbols::offered) : " ";
        const ui::Tone tone = i == offered ? ui::Tone::Strong : ui::Tone::Normal;
        table.add({{offered ? mark + ' ' + player.name : player.name, tone},
                   {todays_run(folder, player), tone}});
    }
    const std::size_t hidden = listing.players.size() - shown;
    return '\n' + style.line("Who is playing?", ui::Tone::Strong) + '\n' + table.render() +
           (hidden > 0 ? fmt::format("{} names are out of view.\n", hidden) : "");
}

const Player* listed_as(std::string_view name, const std::vector<Player>& players) {
    const auto found = std::ranges::find_if(
        players, [&](const Player& player) { return store::same_name(player.name, name); });
    return found == players.end() ? nullptr : &*found;
}

/// A nickname wins over a key, and the key's word is then still free.
std::string key_for(const std::string& word, const std::vector<Player>& players) {
    const std::string letter = word.substr(0, 1);
    return listed_as(letter, players) != nullptr ? '"' + word + '"' : letter;
}

std::string advice_on(const std::vector<Player>& players) {
    const auto unreadable = std::ranges::find(players, false, &Player::is_readable);
    if (unreadable == players.end()) return "nickname. Type yours as the list has it.";
    return "nickname. If yours is " + unreadable->name +
           " or another file that cannot be read, type its name.";
}

/// It looks at the files afresh, since the page may have been open for long.
std::optional<store::Found> profile_called(const std::string& name, ui::Console& console,
                                           const store::DataFolder& folder) {
    try {
        return look_up(folder, name);
    } catch (const std::runtime_error& error) {
        console.print_warning(error.what());
        const std::vector<Player> players = list_players(console, folder);
        const Player* listed = listed_as(name, players);
        return listed != nullptr ? std::optional(store::Found{listed->file}) : std::nullopt;
    }
}

std::optional<Pick> pick_for(const ui::Answer& answer, bool is_playing, ui::Console& console,
                             const store::DataFolder& folder) {
    if (answer.folded.empty()) return std::nullopt;
    if (const auto found = profile_called(answer.typed, console, folder)) return *found;
    if (answer.abbreviates("new")) return NewProfile{};
    if (is_playing && answer.abbreviates("menu")) return BackToMenu{};
    return std::nullopt;
}

/// Another window may have changed the players. Plain mode then prints its list once more.
void read_again(Listing& listing, ui::Console& console, const store::DataFolder& folder) {
    const Listing before = std::exchange(listing, read_listing(console, folder));
    if (console.style().board || listing.players == before.players) return;
    console.print(players_view(console.style(), folder, listing));
}

}  // namespace

Pick ask_who_is_playing(Session& session, const store::DataFolder& folder) {
    ui::Console& console = session.console();
    const bool is_playing = !session.profile().empty();
    Listing listing = read_listing(console, folder);
    if (!console.style().board) console.print(players_view(console.style(), folder, listing));

    const auto draw = [&](const ui::Style& style) {
        const std::vector<Player>& players = listing.players;
        ui::Question question{"\nType your nickname.\n"};
        if (style.board) {
            scroll(listing, players_in_view(style, players.size()));
            question.text = players_view(style, folder, listing) +
                            "\nType your nickname, or find it with Up and Down.\n";
            question.choices = &listing.choices;
        }
        question.text += key_for("New", players) + " makes a new profile.\n";
        if (is_playing) question.text += key_for("Menu", players) + " goes back to the menu.\n";
        return question;
    };
    Pick pick;
    ui::ask(console, draw, [&](const ui::Answer& answer) -> ui::Reply {
        if (const auto picked = pick_for(answer, is_playing, console, folder)) {
            pick = *picked;
            return ui::Done{};
        }
        read_again(listing, console, folder);
        if (is_playing && answer.abbreviates("stats")) {
            return show_statistics(console, session.scorebook());
        }
        return ui::Invalid{advice_on(listing.players)};
    });
    return pick;
}

}  // namespace hilo::app
