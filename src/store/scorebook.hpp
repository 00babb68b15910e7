#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "store/history.hpp"
#include "store/profile.hpp"

namespace hilo::store {

/// One player's results in every game. Other copies of hilo may be writing the same files, so a
/// round waits as an outcome, and its totals are worked out at the moment of saving.
class Scorebook {
public:
    using Formats = std::vector<const RecordFormat*>;

    struct Location {
        Path data_folder;
        Path profile;
    };

    /// Reads the profile and the end of each history, or throws. With no `location` it is
    /// practice: totals start from zero, and rounds stay in memory.
    explicit Scorebook(const Formats& formats, std::optional<Location> location = std::nullopt);

    /// Nothing in practice.
    [[nodiscard]] std::optional<std::string> nickname() const;

    /// As last known, with every round added so far. Never touches the disk.
    [[nodiscard]] const Standing& standing(const RecordFormat& format) const;

    /// The round waits in memory until it is saved.
    void add(const RecordFormat& format, Fields fields, Result result);

    /// Saves the waiting rounds and moves that it can. Returns what went wrong, if anything did.
    [[nodiscard]] std::optional<std::string> save();

    /// Always 0 in practice.
    [[nodiscard]] std::size_t unsaved() const;

    /// Gives up the waiting rounds and moves, so that reads and standings tell what is on the
    /// disk. Practice stays as it is.
    void abandon_unsaved();

    /// A message for each history whose end cannot be read.
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// Catches up with what others have written, or throws.
    void reload();

    /// Throws if the profile is gone, or another player may have taken its place. Every read of the
    /// player's other files begins with this.
    void check_owner() const;

    // Like those of `History`, with the waiting rounds too.
    void look_back(const RecordFormat& format, const BackwardVisitor& visit) const;
    [[nodiscard]] Flaws read(const RecordFormat& format, std::optional<std::size_t> count,
                             const RecordVisitor& visit) const;

    // In unfinished.cpp, for a game that saves a round move by move.

    /// The game's text about its unfinished rounds, as it will be once `save` has succeeded.
    /// Throws if it cannot be read.
    [[nodiscard]] std::string unfinished(const RecordFormat& format) const;
    /// The change waits in memory until it is saved. A later change replaces it, and so does the
    /// finished round: each holds all the moves so far.
    void change_unfinished(const RecordFormat& format, TextChange change);
    [[nodiscard]] bool has_unsaved_move() const;

private:
    /// One game's part of the book.
    struct Ledger {
        Standing standing;
        /// Rounds that are not saved yet, oldest first.
        std::deque<Record> waiting;
        TextChange waiting_move;
        std::optional<Record> last_saved;
        /// The offset in the history of a last record whose save was never committed.
        std::optional<std::size_t> uncommitted_at;
        std::optional<std::string> damage;
    };

    [[nodiscard]] Profile load_own_profile(const Path& file) const;
    [[nodiscard]] bool is_same_player(const Path& file, const Profile& found) const;
    [[nodiscard]] bool is_uncommitted(const Path& file, const Ledger& ledger,
                                      const Record& last) const;
    void reload_history(const Path& file, const RecordFormat& format, Ledger& ledger) const;
    void count_standing(const RecordFormat& format, Ledger& ledger) const;

    std::optional<std::string> save_oldest(const Location& location, const RecordFormat& format,
                                           Ledger& ledger);

    // In unfinished.cpp.
    [[nodiscard]] bool admit_oldest(const Path& file, const RecordFormat& format,
                                    Ledger& ledger) const;
    void save_move(const Location& location, const RecordFormat& format, Ledger& ledger);
    static void forget_moves(const Path& file, const RecordFormat& format, const Record& saved);

    std::optional<Location> location_;
    Profile profile_;
    std::map<const RecordFormat*, Ledger> ledgers_;
};

}  // namespace hilo::store
