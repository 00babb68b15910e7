// Access control lists, which each system keeps in its own way.
#pragma once

#include <optional>
#include <string>
#include <sys/types.h>

#include "platform/files.hpp"

namespace hilo::platform {

/// In the system's own form. Empty for a file that has none.
using Acl = std::string;

/// Nothing if it cannot be read.
[[nodiscard]] std::optional<Acl> acl_of(const Path& path);

/// An empty one removes what the file has. False if the system refuses.
[[nodiscard]] bool set_acl(int file, const Acl& acl);

/// Whether a folder hands its new files an ACL that their mode does not show.
[[nodiscard]] bool has_default_acl(const Path& folder);

/// Whether the mode's group bits limit all that an ACL gives to others than the owner.
#ifdef __APPLE__
inline constexpr bool mode_limits_acl = false;
#else
inline constexpr bool mode_limits_acl = true;
#endif

/// How a new file or folder differs from the model that it takes its ACL from.
struct Difference {
    bool is_folder;
    bool model_is_folder;
    /// The model's owner, if the new one could not be given to them.
    std::optional<uid_t> former_owner{};
    /// The three bits that its group may keep.
    mode_t group_limit = 07;

    /// The rights that do for the new one what the model's `rights` do for the model.
    [[nodiscard]] mode_t suited(mode_t rights) const {
        if (is_folder == model_is_folder) return rights;
        // Whoever may use the files in a folder must be able to enter it.
        if (is_folder) return rights | (rights & 0444) >> 2U | (rights & 0222) >> 1U;
        return rights & 0666;
    }
};

[[nodiscard]] Acl adapted(const Acl& acl, const Difference& difference);

}  // namespace hilo::platform
