#include "platform/process.hpp"

#include "platform/windows/win32.hpp"

namespace hilo::platform {

std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
    // argv is in the system's code page, which cannot hold every name.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) words.push_back(to_utf8(wide[i]));
    LocalFree(static_cast<void*>(wide));
    return words;
}

// No path has a double quote in it.
std::string as_argument(const std::string& text) {
    return text.find_first_of(" &'(),;^{}") == std::string::npos ? text : '"' + text + '"';
}

std::string environment(const char* name) {
    const wchar_t* value = _wgetenv(to_utf16(name).c_str());
    return value != nullptr ? to_utf8(value) : "";
}

Path home_folder() {
    return path_from(environment("USERPROFILE"));
}

std::optional<Path> user_data_folder() {
    const Path folder = path_from(environment("LOCALAPPDATA"));
    return folder.empty() ? std::nullopt : std::optional(folder);
}

std::tm local_time(std::time_t time) {
    std::tm local{};
    _tzset();  // or a change of time zone may go unnoticed
    localtime_s(&local, &time);
    return local;
}

}  // namespace hilo::platform
