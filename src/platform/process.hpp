// What the system tells a running program about its surroundings.
#pragma once

#include <ctime>
#include <optional>
#include <string>
#include <vector>

#include "platform/files.hpp"

namespace hilo::platform {

/// As UTF-8, without the program's own name.
[[nodiscard]] std::vector<std::string> arguments(int argc, char** argv);

/// As the user's shell needs it typed to pass it as one argument: in quotes, if need be.
[[nodiscard]] std::string as_argument(const std::string& text);

/// Empty if the variable is not set.
[[nodiscard]] std::string environment(const char* name);

/// Empty if the environment does not say.
[[nodiscard]] Path home_folder();

/// Where programs keep this user's data, if the environment says.
[[nodiscard]] std::optional<Path> user_data_folder();

/// In the user's time zone.
[[nodiscard]] std::tm local_time(std::time_t time);

}  // namespace hilo::platform
