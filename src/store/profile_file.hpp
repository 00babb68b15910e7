#pragma once

#include "store/error.hpp"
#include "store/format/profile.hpp"

namespace hilo::store {

/// Throws `DamagedProfile`, or a plain `Error` if the file is gone or may not be read.
[[nodiscard]] Profile load_profile(const Path& file);

}  // namespace hilo::store
