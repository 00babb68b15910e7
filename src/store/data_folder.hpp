#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <hilo/tally.hpp>

#include "store/errors.hpp"

namespace hilo::store {

inline constexpr const char* default_profile_name = "player.json";
/// The subfolder that holds every profile but the default one.
inline constexpr const char* profiles_name = "profiles";

struct ListedProfile {
    Path file;
    std::string nickname;
    Tally tally;
};

/// Whom a file really holds. Nothing if it cannot be read.
[[nodiscard]] std::optional<ListedProfile> look_into(const Path& file);

struct Leaderboard {
    /// By best streak, then wins, then nickname.
    std::vector<ListedProfile> ranked;
    /// A message for each profile that could not be read.
    std::map<Path, std::string> unreadable;
};

/// Where the profiles are, and which there are. It only reads, and the folder need not exist.
class DataFolder {
public:
    enum class Origin { CurrentFolder, Elsewhere };

    explicit DataFolder(Path path, Origin origin = Origin::Elsewhere)
        : path_(std::move(path)), origin_(origin) {}

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] bool found_from_current_folder() const {
        return origin_ == Origin::CurrentFolder;
    }

    [[nodiscard]] Path default_profile() const;
    [[nodiscard]] Path profiles_folder() const;
    [[nodiscard]] bool has_default_profile() const;
    /// True also if they cannot be listed, since there may be.
    [[nodiscard]] bool has_several_profiles() const;
    /// Whether any is under `profiles/`, or may be.
    [[nodiscard]] bool has_further_profiles() const;

    /// Whether a file with this path would be one of its profiles.
    [[nodiscard]] bool is_profile_path(const Path& file) const;

    /// The default profile first, then the others by file name. Damaged ones too.
    [[nodiscard]] std::vector<Path> profile_files() const;

    [[nodiscard]] Leaderboard leaderboard() const;

private:
    Path path_;
    Origin origin_;
};

}  // namespace hilo::store
