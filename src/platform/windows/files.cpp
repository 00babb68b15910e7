#include "platform/files.hpp"

#include <bit>
#include <utility>

#include "platform/windows/win32.hpp"

namespace hilo::platform {
namespace {

constexpr DWORD longest_path = 32768;
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

void require(BOOL done, std::string_view action, const Path& path) {
    if (done == FALSE) throw FileError(action, path, last_error());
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

HANDLE native(std::intptr_t handle) {
    return std::bit_cast<HANDLE>(handle);
}

OVERLAPPED position(std::uint64_t offset) {
    OVERLAPPED at{};
    at.Offset = static_cast<DWORD>(offset);
    at.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return at;
}

/// The standard library's `absolute` takes \\server\share for a folder on the current drive.
Path full_path(const Path& path) {
    std::wstring full(longest_path, L'\0');
    full.resize(GetFullPathNameW(path.c_str(), longest_path, full.data(), nullptr));
    require(static_cast<BOOL>(!full.empty()), "find", path);
    return full;
}

/// A security descriptor with the file's ACL. Empty for no file, or on a disk that has no ACLs.
std::vector<BYTE> acl_of(const Path& file) {
    if (file.empty()) return {};
    DWORD size = 65536 + SECURITY_DESCRIPTOR_MIN_LENGTH;  // an ACL has at most 64 KiB
    std::vector<BYTE> descriptor(size);
    const BOOL done = with_patience([&] {
        return GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), size,
                                &size);
    });
    if (done == FALSE && GetLastError() == ERROR_NOT_SUPPORTED) return {};
    require(done, "read", file);
    return descriptor;
}

}  // namespace

std::string describe(std::error_code cause) {
    if (cause.category() != std::system_category()) return cause.message();
    // `message` gives the system's code page, which in most languages is not UTF-8.
    constexpr DWORD room = 1024;
    std::wstring words(room, L'\0');
    words.resize(FormatMessageW(
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
        nullptr, static_cast<DWORD>(cause.value()), 0, words.data(), room, nullptr));
    words.erase(words.find_last_not_of(L". \r\n") + 1);
    return words.empty() ? "error " + std::to_string(cause.value()) : to_utf8(words);
}

Path path_from(std::string_view utf8) {
    return to_utf16(utf8);
}

File::File(Path path, Mode mode, const Path& model) : path_(std::move(path)) {
    std::vector<BYTE> acl = acl_of(model);
    SECURITY_ATTRIBUTES security{sizeof security, acl.empty() ? nullptr : acl.data(), FALSE};
    const DWORD access = mode == Mode::Read ? GENERIC_READ : GENERIC_READ | GENERIC_WRITE;
    const DWORD to_write = mode == Mode::Create ? CREATE_NEW : OPEN_ALWAYS;
    const auto open = [&] {
        handle_ = std::bit_cast<std::intptr_t>(
            CreateFileW(path_.c_str(), access, share_all, &security,
                        mode == Mode::Read ? OPEN_EXISTING : to_write, 0, nullptr));
        return handle_ != -1;
    };
    require(with_patience(open), mode == Mode::Read ? "read" : "write", path_);
}

File::~File() {
    CloseHandle(native(handle_));
}

std::size_t File::size() const {
    LARGE_INTEGER size{};
    require(GetFileSizeEx(native(handle_), &size), "read", path_);
    return static_cast<std::size_t>(size.QuadPart);
}

std::string File::read(std::size_t offset, std::size_t count) const {
    std::string bytes(count, '\0');
    OVERLAPPED at = position(offset);
    DWORD got = 0;
    const BOOL done = ReadFile(native(handle_), bytes.data(), static_cast<DWORD>(count), &got, &at);
    if (GetLastError() != ERROR_HANDLE_EOF) require(done, "read", path_);
    return bytes.substr(0, got);
}

void File::append(std::string_view bytes) const {
    while (!bytes.empty()) {
        OVERLAPPED at = position(size());
        DWORD written = 0;
        require(WriteFile(native(handle_), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                          &at),
                "write", path_);
        bytes.remove_prefix(written);
    }
}

void File::truncate(std::size_t size) const {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    require(SetFileInformationByHandle(native(handle_), FileEndOfFileInfo, &end, sizeof end),
            "write", path_);
}

void File::sync() const {
    require(FlushFileBuffers(native(handle_)), "write", path_);
}

bool File::try_lock() const {
    OVERLAPPED at = position(0);
    const BOOL locked = LockFileEx(
        native(handle_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &at);
    if (GetLastError() != ERROR_LOCK_VIOLATION) require(locked, "lock", path_);
    return locked != FALSE;
}

void File::unlock() const noexcept {
    OVERLAPPED at = position(0);
    UnlockFileEx(native(handle_), 0, 1, 0, &at);
}

bool is_read_only(const Path& file) {
    return (GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_READONLY) != 0;
}

Path real_path(const Path& path) {
    // MinGW's std::filesystem does not follow links.
    HANDLE handle = CreateFileW(path.c_str(), 0, share_all, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return full_path(path);
    std::wstring real(longest_path, L'\0');
    real.resize(GetFinalPathNameByHandleW(handle, real.data(), longest_path, 0));
    CloseHandle(handle);
    // It starts with \\?\, which std::filesystem cannot parse. A network path keeps its links.
    return real.find(L':') == 5 ? Path(real.substr(4)) : full_path(path);
}

// A file's ACL does not suit a folder, and each file in it gets its own.
void make_folder(const Path& folder, const Path& /*model*/) {
    const BOOL made = CreateDirectoryW(folder.c_str(), nullptr);
    if (GetLastError() != ERROR_ALREADY_EXISTS) require(made, "create", folder);
}

// Windows cannot sync a folder. A move is written through instead.
void sync_folder(const Path& /*folder*/) {}

void move_file(const Path& from, const Path& to) {
    const auto move = [&] {
        return MoveFileExW(from.c_str(), to.c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    };
    require(with_patience(move), "write", to);
}

}  // namespace hilo::platform
