// Every change to a profile other than a round. Each may follow a prompt, so each takes the lock
// and then looks at the folder afresh.
#pragma once

#include <optional>
#include <string_view>

#include <hilo/tally.hpp>

#include "store/data_folder.hpp"
#include "store/nickname.hpp"

namespace hilo::store {

class NicknameTaken : public Error {
public:
    NicknameTaken(const Nickname& nickname, const Path& owner)
        : Error("The nickname \"" + nickname.text() + "\" is already taken by " + owner.string() +
                ". Choose another.") {}
};

enum class Place { DefaultIfFree, ProfilesFolder };

struct Creation {
    Path file;
    /// False if the nickname already had this profile, and nothing was written.
    bool is_new;
    /// Where the history of a profile that once had this file name has been moved.
    std::optional<Path> old_history;
};

[[nodiscard]] Creation create_profile(const DataFolder& folder, const Nickname& nickname,
                                      Place place);

void rename_profile(const DataFolder& folder, const Path& file, const Nickname& nickname);

/// Takes the history with it. Refuses if `name` no longer leads to `file`.
void delete_profile(const DataFolder& folder, std::string_view name, const Path& file);

/// The totals that a rebuilt profile gets.
[[nodiscard]] Tally totals_in_history(const Path& file);

/// Returns where the damaged file is kept, or nothing if it has been mended meanwhile.
[[nodiscard]] std::optional<Path> rebuild_profile(const DataFolder& folder, const Path& file,
                                                  const Nickname& nickname);

}  // namespace hilo::store
