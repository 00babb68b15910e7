// Who may read and write a new file or folder.
//
// The rule: it starts no more open than its model, and then takes on the model's owner, group, ACL
// and mode, each only if it differs, and only as far as the system allows.
#pragma once

#include <sys/types.h>

#include "platform/files.hpp"

namespace hilo::platform {

/// The mode to make it with, under no umask. Usually it is the model's, and nothing is left to do.
[[nodiscard]] mode_t first_mode(const Path& path, const Path& model, bool is_folder);

/// Only what has its access `Copied` may be kept. If it is `Unknown`, `errno` says why.
enum class Access { Copied, Unknown, Widened, ShutsOwnerOut };

/// For what was just `made` at `path`.
[[nodiscard]] Access copy_access(int made, const Path& path, const Path& model);

}  // namespace hilo::platform
