#pragma once

#include <map>
#include <set>

#include <hilo/random.hpp>

#include "app/invocation.hpp"
#include "store/practice_scorebook.hpp"
#include "store/saved_scorebook.hpp"
#include "terminal/console.hpp"

namespace hilo::app {

/// What the screens share during one run: who is playing, and their results.
/// It starts as practice, until a profile is opened.
class Session {
public:
    Session(terminal::Console& console, RandomNumberGenerator& generator, const Play& options)
        : console_(console), generator_(generator), options_(options), coach_(options.coach) {}
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] terminal::Console& console() const { return console_; }
    [[nodiscard]] RandomNumberGenerator& generator() const { return generator_; }
    [[nodiscard]] const Play& options() const { return options_; }
    [[nodiscard]] store::Scorebook& scorebook() const { return *current_; }

    [[nodiscard]] bool coach() const { return coach_; }
    void toggle_coach() { coach_ = !coach_; }

    /// Makes this the current profile, or throws `store::Error` and changes nothing.
    void open_profile(const store::Path& data_folder, const store::Path& file);

    void note_played(store::Game game) { played_.insert(game); }

    /// Saves a round, or warns that it could not. Call it before showing the round's result.
    store::Standing record(const store::Round& round);

    /// Tries once more to save what is unsaved, and prints the leaving lines.
    [[nodiscard]] ExitCode leave();

private:
    enum class Retry { AfterNextRound, Never };

    void save(Retry retry);
    [[nodiscard]] std::int64_t unsaved() const;

    terminal::Console& console_;
    RandomNumberGenerator& generator_;
    const Play& options_;
    bool coach_;
    std::set<store::Game> played_;

    store::PracticeScorebook practice_;
    /// Every profile opened so far: one that was switched away from may have unsaved rounds.
    std::map<store::Path, store::SavedScorebook> profiles_;
    store::Scorebook* current_ = &practice_;
};

}  // namespace hilo::app
