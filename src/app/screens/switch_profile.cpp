#include "app/screens/switch_profile.hpp"

#include <variant>

#include "app/prompt.hpp"
#include "app/screens/sign_in.hpp"
#include "app/views/profile_view.hpp"
#include "text/numbers.hpp"

namespace hilo::app {
namespace {

using store::DataFolder;
using store::Path;

enum class Errand { NewProfile, Menu };

std::optional<std::variant<Path, Errand>> parse_pick(std::string_view answer,
                                                     const store::Leaderboard& board) {
    if (means(answer, "new")) return Errand::NewProfile;
    if (means(answer, "menu")) return Errand::Menu;
    const auto rank = text::parse_integer<std::size_t>(answer, 1, board.ranked.size());
    if (rank) return board.ranked[*rank - 1].file;
    for (const store::ListedProfile& profile : board.ranked) {
        if (!answer.empty() && store::same_name(profile.nickname, answer)) return profile.file;
    }
    return std::nullopt;
}

}  // namespace

bool switch_profile(Session& session, const DataFolder& folder) {
    Console& console = session.console();
    const store::Scorebook* before = &session.scorebook();
    try {
        const store::Leaderboard board = folder.leaderboard();
        for (const std::string& problem : board.problems) console.warn(problem);

        const std::string choices = "Enter a profile's number, N for a new one or M for the menu.";
        const auto question = [&](const terminal::Look& look) {
            return Question{"\n" + leaderboard_view(look, board) + "\n" + look.line(choices)};
        };
        const auto pick = ask(console, question, "Invalid choice. " + choices,
                              [&](std::string_view answer) { return parse_pick(answer, board); });
        if (const auto* file = std::get_if<Path>(&pick)) {
            console.write("\n");
            welcome_back(session, folder, *file);
        } else if (std::get<Errand>(pick) == Errand::NewProfile) {
            meet_newcomer(session, folder, store::Place::ProfilesFolder);
        }
    } catch (const store::Error& error) {
        console.warn(error.what());
    }
    return &session.scorebook() != before;
}

}  // namespace hilo::app
