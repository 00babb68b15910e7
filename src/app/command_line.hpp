#pragma once

#include <string>
#include <vector>

#include "app/arguments.hpp"
#include "app/invocation.hpp"

namespace hilo::app {

/// `words` is without the program's name. Throws `UsageError`.
[[nodiscard]] Invocation parse_command_line(const std::vector<std::string>& words);

}  // namespace hilo::app
