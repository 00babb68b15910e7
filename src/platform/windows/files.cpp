#include "platform/files.hpp"

#include <bit>
#include <utility>

#include "platform/windows/access.hpp"
#include "platform/windows/win32.hpp"

namespace hilo::platform {
namespace {

constexpr DWORD longest_path = 32768;
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

void require(BOOL done, std::string_view action, const Path& path) {
    if (done == FALSE) throw FileError(action, path, last_error());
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

/// The system's own spelling, with no links and \\?\ in front, or else the full path. MinGW's
/// std::filesystem does not follow links.
std::wstring final_path(const Path& path) {
    HANDLE handle = CreateFileW(path.c_str(), 0, share_all, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return full_path(path);
    std::wstring real(longest_path, L'\0');
    real.resize(GetFinalPathNameByHandleW(handle, real.data(), longest_path, 0));
    CloseHandle(handle);
    return real.empty() ? full_path(path).native() : real;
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
    // A lock inherits its folder's ACL, and locking needs only the right to read.
    const bool writes = mode == Mode::Append || mode == Mode::Create;
    std::vector<BYTE> acl;
    if (writes && !model.empty()) acl = access_like(model);
    SECURITY_ATTRIBUTES security{sizeof security, acl.empty() ? nullptr : acl.data(), FALSE};
    const DWORD access = writes ? GENERIC_READ | GENERIC_WRITE : GENERIC_READ;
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

Protection protection_of(const Path& file) {
    using enum Protection;
    if ((GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_READONLY) != 0) return ReadOnly;
    HANDLE handle =
        CreateFileW(file.c_str(), FILE_WRITE_DATA, share_all, nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_ACCESS_DENIED ? ReadOnly : None;
    }
    CloseHandle(handle);
    return None;
}

Path real_path(const Path& path) {
    const std::wstring real = final_path(path);
    // std::filesystem cannot parse its start. A network path keeps its links.
    return real.find(L':') == 5 ? Path(real.substr(4)) : full_path(path);
}

// MinGW's `lexically_normal` would turn \\server\share into \server\share.
Path as_entered(const Path& folder) {
    return (full_path(folder) / "").parent_path();
}

// MinGW's `equivalent` takes a folder under two drive letters for two, and on a volume with no file
// indexes, such as WebDAV, it takes any two for one.
bool is_same_folder(const Path& a, const Path& b) {
    return is_folder(a) && is_folder(b) && final_path(a) == final_path(b);
}

bool can_lock_folder(const Path& /*folder*/) {
    return false;
}

// A folder inherits its parent's ACL. A file's would not suit it, and each file gets its own.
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
