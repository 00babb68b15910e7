#pragma once

#include <map>
#include <memory>
#include <set>

#include <hilo/random.hpp>

#include "app/daily_session.hpp"
#include "app/game_list.hpp"
#include "store/data_folder.hpp"

namespace hilo::app {

enum class ExitCode { Done = 0, DataProblem = 1, WrongCommandLine = 2 };

/// One run of the games: who is playing, their results, and where they are in each game.
/// It starts as practice, until a profile is opened.
class Session {
public:
    Session(ui::Console& console, games::PlayOptions options);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] ui::Console& console() const { return console_; }
    [[nodiscard]] store::Scorebook& scorebook() { return books_.at(profile_); }

    /// Empty in practice.
    [[nodiscard]] const store::Path& profile() const { return profile_; }

    /// Makes this the current profile and opens the board, or throws and changes nothing.
    void open_profile(const store::DataFolder& folder, const store::Path& file);

    /// Names each history whose end cannot be read, unless it has been named already.
    void warn_of_new_damage();

    [[nodiscard]] games::Host host_for(const Game& game);

    /// Returns when the player asks for the menu. Throws `ui::Quit`.
    void play(const Game& game);

    /// Nothing in practice.
    [[nodiscard]] std::optional<store::DataFolder> folder() const { return folder_; }
    void say_practice_has_no_profiles();

    [[nodiscard]] ui::Reply show_today();

    /// Runs something that reads the player's files. If it fails, this warns and returns false.
    bool try_reading(const std::function<void()>& read);

    /// Saves all that is unsaved, or warns that it will try again.
    void save();

    /// Tries once more to save what is unsaved, and prints the leaving lines.
    [[nodiscard]] ExitCode leave();

private:
    games::Screen& open_screen(const Game& game);
    ui::Question draw(const Game& game, const games::Screen& screen, const ui::Style& style);
    ui::Reply take(const Game& game, games::Screen& screen, const ui::Answer& answer);
    [[nodiscard]] bool has_several_players() const;
    ExitCode save_for_the_last_time();
    void reload_totals();
    void warn_of_all_damage();
    void print_totals();

    store::Standing record(const Game& game, store::Fields fields, Result result);
    /// Returns the cause of a failure, if there was one.
    std::optional<std::string> save_every_book();
    [[nodiscard]] bool is_all_saved() const;
    /// Such as "2 rounds could not be saved. ", to stand before the cause.
    [[nodiscard]] std::string failure_in_words() const;

    ui::Console& console_;
    games::PlayOptions options_;
    ScriptedGenerator generator_;
    std::optional<store::DataFolder> folder_;
    store::Path profile_;
    /// Of every profile opened so far: one that was switched away from may have unsaved rounds.
    std::map<store::Path, store::Scorebook> books_;
    std::map<const Game*, std::unique_ptr<games::Screen>> screens_;
    /// How many have taken a turn at the keyboard.
    int players_ = 0;
    std::set<const Game*> played_;
    std::vector<std::string> named_damage_;
    bool last_save_failed_ = false;
    DailySession daily_{*this};
};

}  // namespace hilo::app
