// Which data folder a command acts on. It only reads.
#pragma once

#include <optional>
#include <string>

#include "store/data_folder.hpp"

namespace hilo::store {

/// The first of: the `option`, `HILO_DATA_DIR`, the data folder that the user stands in, and the
/// user's own. Its path is absolute.
[[nodiscard]] DataFolder choose_data_folder(const std::optional<std::string>& option);

}  // namespace hilo::store
