#include "platform/process.hpp"

#include <cstdlib>

namespace hilo::platform {

std::vector<std::string> arguments(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

std::string as_argument(const std::string& text) {
    if (text.find_first_of(R"( !"#$&'()*;<>?[\]^`{|}~)") == std::string::npos) return text;
    std::string quoted = "'";
    for (const char byte : text) quoted += byte == '\'' ? R"('\'')" : std::string(1, byte);
    return quoted + "'";
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Path home_folder() {
    return environment("HOME");
}

std::optional<Path> user_data_folder() {
    if (Path data = environment("XDG_DATA_HOME"); data.is_absolute()) return data;
    if (const Path home = home_folder(); !home.empty()) return home / ".local/share";
    return std::nullopt;
}

std::tm local_time(std::time_t time) {
    std::tm local{};
    tzset();  // or a change of time zone may go unnoticed
    localtime_r(&time, &local);
    return local;
}

}  // namespace hilo::platform
