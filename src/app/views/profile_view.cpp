#include "app/views/profile_view.hpp"

#include "app/views/table.hpp"

namespace hilo::app {

std::string leaderboard_view(const terminal::Look& look, const store::Leaderboard& board) {
    if (board.ranked.empty()) {
        return board.problems.empty() ? look.line("No profiles yet. Play a game to make one.") : "";
    }
    using enum Table::Align;
    Table table(look, {{"#", Right},
                       {"Nickname", Flexible},
                       {look.columns < 60 ? "Best" : "Best Streak", Right},
                       {"Wins", Right},
                       {"Losses", Right}});
    for (int rank = 1; const auto& [file, nickname, tally] : board.ranked) {
        table.add({{std::to_string(rank++)},
                   {nickname},
                   {std::to_string(tally.best_streak)},
                   {std::to_string(tally.wins)},
                   {std::to_string(tally.losses)}});
    }
    return look.line("Leaderboard: Higher or Lower", terminal::Tone::Strong) + table.render();
}

std::string creation_view(const terminal::Look& look, const store::Creation& creation) {
    std::string view = look.line("Your profile is saved in " + creation.file.string());
    if (creation.old_history) {
        view += look.line("An earlier profile's history was moved to " +
                          creation.old_history->string());
    }
    return view;
}

}  // namespace hilo::app
