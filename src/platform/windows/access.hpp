// Who may read and write a new file.
#pragma once

#include <vector>

#include "platform/files.hpp"
#include "platform/windows/win32.hpp"

namespace hilo::platform {

/// A security descriptor that gives a new file the ACL of `model`, and lets us write it. Empty if
/// the file should simply inherit its folder's.
[[nodiscard]] std::vector<BYTE> access_like(const Path& model);

}  // namespace hilo::platform
