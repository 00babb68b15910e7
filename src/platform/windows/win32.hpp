// The Windows API, whose text is UTF-16.
#pragma once

#include <string>
#include <string_view>
#include <system_error>
#include <windows.h>

namespace hilo::platform {

inline std::string to_utf8(std::wstring_view wide) {
    std::string text(wide.size() * 3, '\0');
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr);
    return text.substr(0, static_cast<std::size_t>(size));
}

inline std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                         wide.data(), static_cast<int>(wide.size()));
    return wide.substr(0, static_cast<std::size_t>(size));
}

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// A file is refused for a moment while another copy, or a virus scanner, reads or replaces it.
template <typename Attempt>
BOOL with_patience(Attempt attempt) {
    const ULONGLONG deadline = GetTickCount64() + 1000;
    while (!attempt()) {
        const bool busy =
            GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
        if (!busy || GetTickCount64() > deadline) return FALSE;
        Sleep(2);
    }
    return TRUE;
}

}  // namespace hilo::platform
