#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <hilo/tally.hpp>

#include "store/errors.hpp"

namespace hilo::store {

struct ListedProfile {
    Path file;
    std::string nickname;
    Tally tally;
};

struct Leaderboard {
    /// By best streak, then wins, then nickname.
    std::vector<ListedProfile> ranked;
    /// A message for each profile that could not be read.
    std::map<Path, std::string> unreadable;
};

struct Found {
    Path file;
    /// Names another file that has the same nickname or name. Empty if there is none.
    std::string warning{};
};

/// Where the profiles are, and which there are. It only reads, and the folder need not exist.
class DataFolder {
public:
    /// The first of: `chosen`, `HILO_DATA_DIR`, the current folder if it holds a default profile,
    /// and the user's own data folder.
    explicit DataFolder(const std::optional<std::string>& chosen);

    /// Absolute, like every path made from it.
    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] bool found_in_current_folder() const { return found_in_current_folder_; }

    [[nodiscard]] Path default_profile() const;
    [[nodiscard]] Path profiles_folder() const { return path_ / "profiles"; }
    [[nodiscard]] bool has_default_profile() const;
    /// True also if they cannot be listed, since there may be.
    [[nodiscard]] bool has_several_profiles() const;
    /// Whether any is under `profiles/`, or may be.
    [[nodiscard]] bool has_further_profiles() const;

    /// The default profile first, then the others by file name. Damaged ones too.
    [[nodiscard]] std::vector<Path> profile_files() const;

    [[nodiscard]] Leaderboard leaderboard() const;

    /// What messages call each file, and `look_up` takes for it: its name or, if another profile
    /// answers to that too, its path in the folder.
    [[nodiscard]] std::map<Path, std::string> file_names(const Leaderboard& board) const;

    /// A sentence that names the first few profiles, and counts the rest.
    [[nodiscard]] std::string known_names(const Leaderboard& board, std::size_t most_listed) const;

    /// Whether `name` is the file's whole name, its path in the folder or an absolute path to it.
    [[nodiscard]] bool is_file_name(std::string_view name, const Path& file) const;

    /// If `name` is the file's name or path: any other file that it means from the current folder.
    [[nodiscard]] std::optional<Path> namesake_here(std::string_view name, const Path& file) const;

    /// Every file that `name` could mean, as a nickname or as a file's name.
    [[nodiscard]] std::vector<Path> answering_to(std::string_view name) const;

    /// A damaged one too. More than one only if someone has copied or edited a file: the original
    /// is then first.
    [[nodiscard]] std::vector<Path> with_nickname(std::string_view nickname) const;

    /// Each file that is not the first with its nickname, and the one that is.
    [[nodiscard]] std::map<Path, Path> stray_copies(const Leaderboard& board) const;

    /// Of several, a readable default profile, or else the file that is named after the nickname.
    /// Throws `Error` if there is neither.
    [[nodiscard]] std::optional<Found> owner_of(std::string_view nickname) const;

    /// By nickname, or else by its file's whole name or path. Throws `Error` if that could mean
    /// either of two.
    [[nodiscard]] std::optional<Found> look_up(std::string_view name) const;

    /// Like `look_up`, but with no name it is the default profile, and none is an `Error`.
    [[nodiscard]] Found find(const std::optional<std::string>& name) const;

private:
    /// "Both A and B", of the first two.
    [[nodiscard]] std::string both_of(const std::vector<Path>& files) const;

    /// Orders the readable `files` of one nickname, with any damaged one that is named after it.
    [[nodiscard]] std::vector<Path> original_first(std::string_view nickname,
                                                   std::vector<Path> files,
                                                   const Leaderboard& board) const;

    Path path_;
    bool found_in_current_folder_ = false;
};

}  // namespace hilo::store
