#include "app/sign_in.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/report_pages.hpp"
#include "app/reports.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"

namespace hilo::app {
namespace {

using store::DataFolder;
using store::Nickname;
using store::Path;

/// Asks again while the nickname is invalid, or `use` throws `NicknameTaken`.
void ask_nickname(ui::Console& console, const std::function<void(const Nickname&)>& use) {
    const auto draw = [](const ui::Style&) {
        return ui::Question{"\nPlease enter your nickname:\n"};
    };
    ui::ask(console, draw, [&](const ui::Answer& answer) -> ui::Reply {
        const auto nickname = Nickname::parse(answer.typed);
        if (!nickname) return ui::Invalid{std::string("nickname. ") + Nickname::rule};
        try {
            use(*nickname);
            return ui::Done{};
        } catch (const store::NicknameTaken& taken) {
            return ui::Invalid{std::string("nickname. ") + taken.what()};
        }
    });
}

std::string rebuild_offer(const std::optional<Tally>& totals) {
    if (!totals) {
        return "Correct the file first if you can: it has no history to rebuild it from. Or keep a "
               "copy of it, and start from zero?";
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
        ask_nickname(console, [&](const Nickname& nickname) {
            const auto kept = rebuild_profile(folder, file, nickname, main_game().format);
            console.print_paragraph(
                kept ? "Rebuilt. The damaged file is kept as " + kept->string()
                     : "The profile has been mended meanwhile, and stays as it is.");
        });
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
}

/// Opens the profile of the nickname that is typed, and makes it if there is none.
void meet_newcomer(Session& session, const DataFolder& folder, store::MayBeDefault may_be_default) {
    store::Creation creation{};
    ask_nickname(session.console(), [&](const Nickname& nickname) {
        creation = create_profile(folder, nickname, may_be_default);
    });
    session.console().print("\n");
    if (creation.is_new) {
        session.open_profile(folder, creation.file);
        print_creation(session.console(), creation);
    } else {
        welcome_back(session, folder, {creation.file, creation.warning});
    }
}

/// By rank or by nickname.
std::optional<store::Found> picked_profile(const ui::Answer& answer,
                                           const store::Leaderboard& board,
                                           const DataFolder& folder) {
    const auto rank = text::parse_integer<std::size_t>(answer.folded, 1, board.ranked.size());
    if (rank) return store::Found{board.ranked[*rank - 1].file};
    return answer.folded.empty() ? std::nullopt : folder.owner_of(answer.typed);
}

/// Warns of those that cannot be read.
store::Leaderboard profiles_to_pick(ui::Console& console, const DataFolder& folder) {
    store::Leaderboard board;
    try {
        board = folder.leaderboard();
    } catch (const platform::FileError& error) {  // the default profile can still play
        board.unreadable.emplace(folder.profiles_folder(), error.what());
    }
    if (board.unreadable.size() > 1) {
        console.print_warning(fmt::format(
            R"({} profiles cannot be read. "hilo profiles" says why.)", board.unreadable.size()));
    } else if (!board.unreadable.empty()) {
        console.print_warning(board.unreadable.begin()->second);
    }
    return board;
}

/// The list gives way to the rest of the question, and to one warning at most.
std::string picker_view(const ui::Style& style, const store::Leaderboard& board,
                        const std::string& above, const std::string& below) {
    const auto question_rows = std::ranges::count(ui::wrap(above + below, style.columns), '\n');
    const int other_rows = static_cast<int>(question_rows) + (board.unreadable.empty() ? 8 : 16);
    return '\n' + above + leaderboard_view(style, board, style.rows - other_rows) + '\n' + below;
}

/// False if the answer neither names a profile nor asks for a new one.
bool open_picked(Session& session, const DataFolder& folder, const store::Leaderboard& board,
                 const ui::Answer& answer) {
    if (answer.abbreviates("new")) {
        meet_newcomer(session, folder, store::MayBeDefault::No);
        return true;
    }
    const auto found = picked_profile(answer, board, folder);
    if (found) {
        session.console().print("\n");
        welcome_back(session, folder, *found);
    }
    return found.has_value();
}

void pick_profile(Session& session, const DataFolder& folder) {
    ui::Console& console = session.console();
    const store::Leaderboard board = profiles_to_pick(console, folder);
    const std::string choices =
        "Enter a profile's number or nickname, N for a new one or M for the menu.";
    const auto draw = [&](const ui::Style& style) {
        return ui::Question{picker_view(style, board, "", choices + '\n')};
    };
    ui::ask(console, draw, [&](const ui::Answer& answer) -> ui::Reply {
        if (answer.abbreviates("menu")) return ui::Done{};
        if (answer.abbreviates("stats")) return show_statistics(console, session.scorebook());
        if (open_picked(session, folder, board, answer)) return ui::Done{};
        return ui::Invalid{"choice. " + choices};
    });
}

ui::Reply show_default_statistics(Session& session, const DataFolder& folder) {
    std::optional<store::Scorebook> book;
    session.try_reading([&] {
        book.emplace(all_formats(),
                     store::Scorebook::Location{folder.path(), folder.default_profile()});
    });
    return book ? show_statistics(session.console(), *book) : ui::AskAgain{};
}

/// The picker as a game's first page. Nobody is playing yet, so it does not lead to the menu.
void ask_who_is_playing(Session& session, const DataFolder& folder) {
    ui::Console& console = session.console();
    console.open_board();
    store::Leaderboard board = profiles_to_pick(console, folder);
    const auto strays = folder.stray_copies(board);  // whose daily runs would not count
    std::erase_if(board.ranked, [&](const auto& listed) { return strays.contains(listed.file); });
    const auto usual = store::look_into(folder.default_profile());
    const std::string choices = "Type your nickname or its rank, or N for a new profile.";
    const auto draw = [&](const ui::Style& style) {
        const std::string name = usual ? usual->nickname : "the default profile";
        const std::string offer = text::printable("Enter alone plays as " + name + ".");
        return ui::Question{
            picker_view(style, board, style.line("Who is playing?", ui::Tone::Strong) + '\n',
                        choices + '\n' + style.line(style.shorten(offer, style.columns)))};
    };
    ui::ask(console, draw, [&](const ui::Answer& answer) -> ui::Reply {
        if (answer.abbreviates("stats")) return show_default_statistics(session, folder);
        if (answer.typed.empty()) {
            console.print("\n");
            welcome_back(session, folder, {folder.default_profile()});
        } else if (!open_picked(session, folder, board, answer)) {
            return ui::Invalid{"choice. " + choices};
        }
        return ui::Done{};
    });
}

void meet_first_player(Session& session, const DataFolder& folder) {
    session.console().print_line("Welcome!");
    const store::Leaderboard board = folder.leaderboard();
    if (!board.ranked.empty()) session.console().print_line(known_names(board, 5));
    meet_newcomer(session, folder, store::MayBeDefault::Yes);
}

}  // namespace

bool sign_in(Session& session, const DataFolder& folder, const std::optional<std::string>& name) {
    if (!name && !folder.has_default_profile()) {
        meet_first_player(session, folder);
        return true;
    }
    if (name || !session.console().has_keyboard() || !folder.has_several_profiles()) {
        welcome_back(session, folder, folder.find(name));
    } else {
        try {
            ask_who_is_playing(session, folder);
        } catch (const ui::Quit&) {
            return false;
        }
    }
    if (folder.found_in_current_folder()) {
        session.console().print_line("Your profile is " + session.profile().string());
    }
    return true;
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
