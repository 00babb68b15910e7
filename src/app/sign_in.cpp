#include "app/sign_in.hpp"

#include <fmt/format.h>

#include "app/picker.hpp"
#include "store/profile_names.hpp"
#include "text/numbers.hpp"

namespace hilo::app {
namespace {

using store::DataFolder;
using store::Nickname;
using store::Path;

constexpr const char* nickname_question = "\nPlease enter your nickname:\n";

using UseNickname = std::function<void(const Nickname&)>;

/// Refuses a nickname that breaks the rule, or for which `use` throws `NicknameTaken`.
ui::Reply take_nickname(const ui::Answer& answer, const UseNickname& use,
                        const std::string& if_taken) {
    const auto nickname = Nickname::parse(answer.typed);
    if (!nickname) return ui::Invalid{std::string("nickname. ") + Nickname::rule};
    try {
        use(*nickname);
        return ui::Done{};
    } catch (const store::NicknameTaken& taken) {
        return ui::Invalid{std::string("nickname. ") + (taken.what() + if_taken)};
    }
}

void ask_nickname(ui::Console& console, const UseNickname& use, const std::string& if_taken = "") {
    ui::ask(
        console, [](const ui::Style&) { return ui::Question{nickname_question}; },
        [&](const ui::Answer& answer) { return take_nickname(answer, use, if_taken); });
}

std::string rebuild_offer(const std::optional<Tally>& totals) {
    if (!totals) {
        return fmt::format(
            "Correct the file first if you can: there is no history of {0} to rebuild it from. "
            "Your results in the other games stay either way. Keep a copy of it, and let {0} start "
            "from zero?",
            main_game().title);
    }
    return fmt::format(
        "Keep a copy of it, and rebuild the profile from its history ({}, {}, best streak {})?",
        text::counted(totals->wins, "win"), text::counted(totals->losses, "loss", "losses"),
        totals->best_streak);
}

/// False if the player would rather leave the file as it is.
bool offer_rebuild(Session& session, const DataFolder& folder, const Path& file) {
    ui::Console& console = session.console();
    const std::string offer = rebuild_offer(store::totals_in_history(file, main_game().format));
    try {
        if (!ui::confirm(console, offer)) return false;
        const auto rebuild = [&](const Nickname& nickname) {
            const auto kept = rebuild_profile(folder, file, nickname, main_game().format);
            console.print_paragraph(
                kept ? "Rebuilt. The damaged file is kept as " + kept->string()
                     : "The profile has been mended meanwhile, and stays as it is.");
        };
        ask_nickname(console, rebuild, " If that file is a copy, move it away and try again.");
        return true;
    } catch (const ui::Quit&) {
        if (!session.profile().empty()) throw;
        return false;  // nobody has signed in, so there are no totals to leave with
    }
}

void welcome_back(Session& session, const DataFolder& folder, const store::Found& found) {
    const Path& file = found.file;
    ui::Console& console = session.console();
    try {
        session.open_profile(folder, file);
    } catch (const store::DamagedProfile& damage) {
        console.print_warning(damage.what());
        console.print_warning(found.warning);
        if (!offer_rebuild(session, folder, file)) {
            throw store::Error(
                "The profile was left as it is. Correct it in an editor, or play with --practice.");
        }
        session.open_profile(folder, file);
    }
    console.print_line("Welcome back, " + session.scorebook().nickname().value_or("") + "!");
    console.print_warning(found.warning);
    session.warn_of_new_damage();
    if (folder.found_from_current_folder()) console.print_line("Your profile is " + file.string());
}

void welcome_newcomer(Session& session, const DataFolder& folder, const store::Creation& creation) {
    session.open_profile(folder, creation.file);
    print_creation(session.console(), creation);
}

/// Opens the profile of the nickname that is typed, and makes the default one if there is none.
void meet_first_player(Session& session, const DataFolder& folder) {
    ui::Console& console = session.console();
    console.print_line("Welcome!");
    const store::Leaderboard board = folder.leaderboard();
    if (!board.ranked.empty()) console.print_line(known_names(folder, board, 5));
    store::Creation creation{};
    ask_nickname(console, [&](const Nickname& nickname) {
        creation = create_profile(folder, nickname, store::MayBeDefault::Yes);
    });
    console.print("\n");
    if (creation.is_new) {
        welcome_newcomer(session, folder, creation);
    } else {
        welcome_back(session, folder, {creation.file, creation.warning});
    }
}

/// Nothing if the player goes back to the list.
std::optional<store::Creation> ask_for_further_profile(ui::Console& console,
                                                       const DataFolder& folder) {
    std::optional<store::Creation> made;
    const auto create = [&](const Nickname& nickname) {
        const auto creation = create_profile(folder, nickname, store::MayBeDefault::No);
        if (!creation.is_new) throw store::NicknameTaken(nickname.text(), creation.file);
        made = creation;
    };
    const auto draw = [](const ui::Style&) {
        return ui::Question{std::string("\nEnter alone goes back to the list.") +
                            nickname_question};
    };
    ui::ask(console, draw, [&](const ui::Answer& answer) -> ui::Reply {
        if (answer.typed.empty()) return ui::Done{};
        return take_nickname(answer, create, " If it is yours, Enter alone goes back to the list.");
    });
    return made;
}

void pick_profile(Session& session, const DataFolder& folder) {
    ui::Console& console = session.console();
    console.open_board();
    Pick pick = ask_who_is_playing(session, folder);
    while (std::holds_alternative<NewProfile>(pick)) {
        if (const auto creation = ask_for_further_profile(console, folder)) {
            console.print("\n");
            welcome_newcomer(session, folder, *creation);
            return;
        }
        pick = ask_who_is_playing(session, folder);
    }
    if (const auto* found = std::get_if<store::Found>(&pick)) {
        console.print("\n");
        welcome_back(session, folder, *found);
    }
}

}  // namespace

void sign_in(Session& session, const DataFolder& folder, const std::optional<std::string>& name) {
    if (!name && session.console().has_keyboard() && folder.has_further_profiles()) {
        pick_profile(session, folder);
    } else if (name || folder.has_default_profile()) {
        welcome_back(session, folder, find_profile(folder, name));
    } else {
        meet_first_player(session, folder);
    }
}

void switch_profile(Session& session, const DataFolder& folder) {
    try {
        pick_profile(session, folder);
    } catch (const std::runtime_error& error) {
        session.console().print_warning(error.what());
    }
}

void print_creation(ui::Console& console, const store::Creation& creation) {
    console.print_line("Your profile is saved in " + creation.file.string());
    if (creation.old_history) {
        console.print_line("An earlier profile's history was moved to " +
                           creation.old_history->string());
    }
}

}  // namespace hilo::app
