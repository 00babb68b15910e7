// Where deleted profiles are kept, and which of them a name means. It only reads.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "store/data_folder.hpp"

namespace hilo::store {

/// A profile and its history stay where they were, with the same ending added to both names.
struct DeletedProfile {
    /// Such as `sam.json.deleted-2`.
    Path file;

    /// `sam.json`
    [[nodiscard]] Path old_file() const;
    /// `sam.history.deleted-2`. Every delete leaves one, unless a crash cut it short.
    [[nodiscard]] Path history() const;
};

/// The first ending that is free for both the profile and its history.
[[nodiscard]] DeletedProfile place_to_keep(const Path& file);

/// In the order of their paths.
[[nodiscard]] std::vector<DeletedProfile> deleted_profiles(const DataFolder& folder);

/// Such as "profiles/sam.json.deleted (Sam) and 3 more". After a rename, a file's name alone
/// misleads.
[[nodiscard]] std::string deleted_names(const DataFolder& folder,
                                        const std::vector<DeletedProfile>& kept,
                                        std::size_t most_listed);

/// A name that `find_deleted` takes for this one alone.
[[nodiscard]] std::string name_to_restore(const DataFolder& folder, const DeletedProfile& deleted);

/// By nickname, or by its file's whole name or path. Throws `Error` unless exactly one answers.
[[nodiscard]] DeletedProfile find_deleted(const DataFolder& folder, std::string_view name);

}  // namespace hilo::store
