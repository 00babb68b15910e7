// Which data folder a command acts on. It only reads.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "store/data_folder.hpp"

namespace hilo::store {

/// The first of: the `option`, `HILO_DATA_DIR`, the data folder that the user stands in, and the
/// user's own. Its path is absolute.
[[nodiscard]] DataFolder choose_data_folder(const std::optional<std::string>& option);

/// The same, to delete or rename the profile `name`. Throws `Error` rather than reach out of the
/// data folder that the user is inside, unless the `option` or an absolute path says to.
[[nodiscard]] DataFolder choose_folder_to_change(const std::optional<std::string>& option,
                                                 std::string_view name);

}  // namespace hilo::store
