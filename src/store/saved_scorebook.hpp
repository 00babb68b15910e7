#pragma once

#include <string>
#include <vector>

#include "store/format/profile.hpp"
#include "store/scorebook.hpp"

namespace hilo::store {

/// A profile with its history. Other copies of hilo may be writing to them too, so rounds wait as
/// outcomes, and totals are worked out from what is on the disk at the moment of saving.
class SavedScorebook final : public Scorebook {
public:
    /// Reads the profile and the end of each history. Throws `Error`.
    SavedScorebook(Path data_folder, Path file);

    [[nodiscard]] std::optional<std::string> nickname() const override { return profile_.nickname; }
    [[nodiscard]] Standing standing(Game game) const override { return standings_[game]; }
    /// The round waits in memory until `save` succeeds.
    void add(const Round& round) override;
    [[nodiscard]] Statistics statistics() override;
    [[nodiscard]] Skipped read_history(Game game, std::optional<std::size_t> count,
                                       const RecordVisitor& visit) const override;

    /// Catches up with what others have written. Throws `Error`.
    void reload();

    /// Saves all of a game's waiting rounds, or none and throws. It also throws, with the rounds
    /// saved, if the disk does not confirm the last step.
    void save(Game game);

    [[nodiscard]] std::size_t unsaved(Game game) const { return waiting_[game].size(); }

private:
    void reload_profile();
    void rebase(Game game);

    Path data_folder_;
    Path file_;
    Profile profile_;
    PerGame<Standing> standings_;
    PerGame<std::vector<Record>> waiting_;
};

}  // namespace hilo::store
