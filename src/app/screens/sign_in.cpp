#include "app/screens/sign_in.hpp"

#include <fmt/core.h>

#include "app/prompt.hpp"
#include "app/views/profile_view.hpp"
#include "text/numbers.hpp"

namespace hilo::app {
namespace {

using store::DataFolder;
using store::Nickname;
using store::Path;

Nickname ask_nickname(Console& console) {
    const auto question = [](const terminal::Look& look) {
        return Question{"\n" + look.line("Please enter your nickname:")};
    };
    return ask(console, question, std::string("Invalid nickname. ") + Nickname::rule,
               Nickname::parse);
}

/// False if the player would rather leave the file as it is.
bool offer_rebuild(Console& console, const DataFolder& folder, const Path& file) {
    const Tally totals = store::totals_in_history(file);
    if (!confirm(console,
                 fmt::format("Keep a copy of it, and rebuild the profile from its history ({}, {}, "
                             "best streak {})?",
                             text::counted(totals.wins, "win"),
                             text::counted(totals.losses, "loss", "losses"), totals.best_streak))) {
        return false;
    }
    while (true) {
        try {
            const auto kept = rebuild_profile(folder, file, ask_nickname(console));
            console.announce(kept ? "Rebuilt. The damaged file is kept as " + kept->string()
                                  : "The profile has been mended meanwhile, and stays as it is.");
            return true;
        } catch (const store::NicknameTaken& taken) {
            console.announce(std::string("Invalid nickname. ") + taken.what(), Tone::Warning);
        } catch (const Quit&) {
            return false;
        }
    }
}

void open_or_rebuild(Session& session, const DataFolder& folder, const Path& file) {
    try {
        welcome_back(session, folder, file);
    } catch (const store::DamagedProfile& damage) {
        session.console().complain(damage.what(), Tone::Warning);
        if (!offer_rebuild(session.console(), folder, file)) {
            throw store::Error(
                "The profile was left as it is. Correct it in an editor, or play with --practice.");
        }
        welcome_back(session, folder, file);
    }
}

}  // namespace

void welcome_back(Session& session, const DataFolder& folder, const Path& file) {
    session.open_profile(folder.path(), file);
    session.console().say("Welcome back, " + session.scorebook().nickname().value_or("") + "!");
}

void meet_newcomer(Session& session, const DataFolder& folder, store::Place place) {
    Console& console = session.console();
    const store::Creation creation = create_profile(folder, ask_nickname(console), place);
    console.write("\n");
    if (creation.is_new) {
        console.write(creation_view(console.look(), creation));
        session.open_profile(folder.path(), creation.file);
    } else {
        welcome_back(session, folder, creation.file);
    }
}

void sign_in(Session& session, const DataFolder& folder, const std::optional<std::string>& name) {
    Console& console = session.console();
    if (name || folder.has_default_profile()) {
        const Path file = name ? folder.find(*name) : folder.default_profile();
        open_or_rebuild(session, folder, file);
        if (folder.found_in_current_folder()) console.say("Your profile is " + file.string());
    } else {
        console.say("Welcome!");
        meet_newcomer(session, folder, store::Place::DefaultIfFree);
    }
    if (folder.has_several_profiles()) {
        console.say("Not you? Switch Profile is in the menu, or start with --profile NAME.");
    }
}

}  // namespace hilo::app
