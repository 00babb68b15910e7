// Every change to a profile other than a round. Each may follow a prompt, so each takes the lock
// and then looks at the folder afresh.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "store/data_folder.hpp"
#include "store/deleted_profiles.hpp"
#include "store/nickname.hpp"
#include "store/record.hpp"

namespace hilo::store {

/// A new profile goes under `profiles/`, unless it may be the default one and there is none.
enum class MayBeDefault { No, Yes };

struct Creation {
    Path file;
    /// False if the nickname already had this profile, and nothing was written.
    bool is_new;
    /// Where the history of a profile that once had this file name has been moved.
    std::optional<Path> old_history{};
    /// As in `Found`.
    std::string warning{};
};

[[nodiscard]] Creation create_profile(const DataFolder& folder, const Nickname& nickname,
                                      MayBeDefault may_be_default);

/// Returns the nickname that it had.
std::string rename_profile(const DataFolder& folder, const Path& file, const Nickname& nickname);

/// Sets it aside with its history. Refuses unless, under the lock, the profile `is_unchanged`.
[[nodiscard]] DeletedProfile delete_profile(const DataFolder& folder, const Path& file,
                                            const std::function<bool()>& is_unchanged);

struct Restoration {
    Path file;
    /// As in `Creation`.
    std::optional<Path> old_history;
};

/// Into its old file or, if that is taken, a free one. Refuses while its nickname is taken.
[[nodiscard]] Restoration restore_profile(const DataFolder& folder, const DeletedProfile& deleted);

/// Returns where the damaged file is kept, or nothing if it has been mended meanwhile.
[[nodiscard]] std::optional<Path> rebuild_profile(const DataFolder& folder, const Path& file,
                                                  const Nickname& nickname,
                                                  const RecordFormat& format);

/// The totals that a rebuilt profile gets, from the history of the game that it counts.
/// Nothing if there is no history.
[[nodiscard]] std::optional<Tally> totals_in_history(const Path& file, const RecordFormat& format);

}  // namespace hilo::store
