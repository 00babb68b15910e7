#include "app/session.hpp"

#include <exception>
#include <string>

#include <fmt/core.h>

#include "app/views/tally_view.hpp"
#include "text/numbers.hpp"

namespace hilo::app {

void Session::open_profile(const store::Path& data_folder, const store::Path& file) {
    const auto [entry, is_new] = profiles_.try_emplace(file, data_folder, file);
    if (!is_new) entry->second.reload();
    current_ = &entry->second;
}

store::Standing Session::record(const store::Round& round) {
    const bool behind = unsaved() > 0;
    current_->add(round);
    save(Retry::AfterNextRound);
    if (behind && unsaved() == 0) console_.say("Saving works again. Every round is saved.");
    return current_->standing(game_of(round));
}

ExitCode Session::leave() {
    save(Retry::Never);
    if (played_.empty()) played_.insert(store::Game::HigherLower);
    console_.announce("Thanks for playing!");
    if (const auto nickname = current_->nickname(); nickname && profiles_.size() > 1) {
        console_.say("These are the totals of " + *nickname + ".");
    }
    for (const store::Game game : played_) {
        console_.write(summary_view(console_.look(), game, current_->standing(game).tally));
    }
    return unsaved() == 0 ? ExitCode::Done : ExitCode::DataProblem;
}

void Session::save(Retry retry) {
    std::string cause;
    for (auto& [file, book] : profiles_) {
        for (const store::Game game : store::games) {
            try {
                book.save(game);
            } catch (const std::exception& error) {
                cause = error.what();
            }
        }
    }
    if (cause.empty()) return;
    if (unsaved() == 0) {
        console_.warn("The round is saved, but may not survive a power cut. " + cause);
    } else {
        console_.warn(fmt::format("{} could not be saved. {}{}", text::counted(unsaved(), "round"),
                                  cause, retry == Retry::Never ? "" : " hilo will try again."));
    }
}

std::int64_t Session::unsaved() const {
    std::size_t rounds = 0;
    for (const auto& [file, book] : profiles_) {
        for (const store::Game game : store::games) rounds += book.unsaved(game);
    }
    return static_cast<std::int64_t>(rounds);
}

}  // namespace hilo::app
