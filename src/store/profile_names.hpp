// Which profile of a data folder a name means, and what messages call each. It only reads.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/data_folder.hpp"

namespace hilo::store {

struct Found {
    Path file;
    /// Names another file that has the same nickname or name. Empty if there is none.
    std::string warning{};
};

/// What messages call each file, and `look_up` takes for it: its name or, if another profile
/// answers to that too, its path in the folder.
[[nodiscard]] std::map<Path, std::string> file_names(const DataFolder& folder,
                                                     const Leaderboard& board);

/// Such as "Ada, Bob and 3 more".
[[nodiscard]] std::string first_few(std::vector<std::string> names, std::size_t most_listed);

/// The end of a refusal: that several files answer to `name`, and the `choices` that would do.
[[nodiscard]] std::string several_answer_to(std::string_view name,
                                            const std::vector<std::string>& choices);

/// A sentence that names the first few profiles, and counts the rest.
[[nodiscard]] std::string known_names(const DataFolder& folder, const Leaderboard& board,
                                      std::size_t most_listed);

/// Whether `name` is the file's whole name, its path in the folder or an absolute path to it.
[[nodiscard]] bool is_file_name(const DataFolder& folder, std::string_view name, const Path& file);

/// Every file that `name` could mean, as a nickname or as a file's name.
[[nodiscard]] std::vector<Path> answering_to(const DataFolder& folder, std::string_view name);

/// A damaged one too. More than one only if someone has copied or edited a file: the original is
/// then first.
[[nodiscard]] std::vector<Path> with_nickname(const DataFolder& folder, std::string_view nickname);

/// Each file that is not the first with its nickname, and a warning that names both.
[[nodiscard]] std::map<Path, std::string> stray_copies(const DataFolder& folder,
                                                       const Leaderboard& board);

/// Of several, a readable default profile, or else the file that is named after the nickname.
/// Throws `Error` if there is neither.
[[nodiscard]] std::optional<Found> owner_of(const DataFolder& folder, std::string_view nickname);

/// By nickname, or else by its file's whole name or path. Throws `Error` if that could mean either
/// of two.
[[nodiscard]] std::optional<Found> look_up(const DataFolder& folder, std::string_view name);

/// Like `look_up`, but with no name it is the default profile, and none is an `Error`.
[[nodiscard]] Found find_profile(const DataFolder& folder, const std::optional<std::string>& name);

}  // namespace hilo::store
