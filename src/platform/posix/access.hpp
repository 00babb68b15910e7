// Who may read and write a file.
#pragma once

#include "platform/files.hpp"

namespace hilo::platform {

/// Gives an open file or folder, which was just made for its owner alone, the access of `model`.
/// Returns false, with the cause in `errno`, if it cannot.
[[nodiscard]] bool copy_access(int made, const Path& model);

}  // namespace hilo::platform
