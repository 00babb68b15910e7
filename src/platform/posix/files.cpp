#include "platform/files.hpp"

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <optional>
#include <sys/file.h>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>
#include <utility>

#include "platform/posix/access.hpp"
#include "platform/process.hpp"

namespace hilo::platform {
namespace {

[[noreturn]] void fail(std::string_view action, const Path& path) {
    throw FileError(action, path, std::error_code(errno, std::generic_category()));
}

int descriptor(std::intptr_t handle) {
    return static_cast<int>(handle);
}

/// What root makes belongs to the owner of its folder, who could otherwise not write to it.
void give_to_folders_owner(int made, const Path& path) {
    struct stat folder{};
    if (geteuid() != 0 || stat(path.parent_path().c_str(), &folder) != 0 || folder.st_uid == 0) {
        return;
    }
    std::ignore = fchown(made, folder.st_uid, folder.st_gid);
}

// Without O_NONBLOCK, opening a named pipe would wait for ever.
constexpr int always = O_CLOEXEC | O_NONBLOCK | O_NOCTTY;
constexpr int writing = always | O_RDWR | O_APPEND;

/// Gives what was just made its owner and access. If it cannot, it closes and removes it.
bool settle_access(int made, const Path& path, const Path& model) {
    give_to_folders_owner(made, path);
    const Access access = model.empty() ? Access::Copied : copy_access(made, path, model);
    if (access == Access::Copied) return true;
    const int cause = errno;
    close(made);
    discard_file(path);
    if (access == Access::Widened) {
        throw FileError(
            "write", path,
            "its volume would let more people use it than " + model.filename().string() +
                ". Mount the volume so that it keeps permissions, or move the data folder.");
    }
    if (access == Access::ShutsOwnerOut) {
        throw FileError("write", path,
                        "that would shut out the account that owns " + model.filename().string() +
                            ". Play as that account, or give the file to yours.");
    }
    errno = cause;
    return false;
}

/// While it lasts, a new file gets exactly the mode that is asked for.
class NoUmask {
public:
    NoUmask() = default;
    ~NoUmask() { umask(usual_); }
    NoUmask(const NoUmask&) = delete;
    NoUmask& operator=(const NoUmask&) = delete;

private:
    mode_t usual_ = umask(0);
};

int create_file(const Path& path, const Path& model) {
    std::optional<NoUmask> exactly;
    if (!model.empty()) exactly.emplace();
    const mode_t mode = model.empty() ? 0666 : first_mode(path, model, /*is_folder=*/false);
    const int made = open(path.c_str(), writing | O_CREAT | O_EXCL, mode);
    return made >= 0 && settle_access(made, path, model) ? made : -1;
}

int open_existing(const Path& path, File::Mode mode) {
    const int found = open(path.c_str(), writing);
    // Only NFS needs a file open for writing to lock it.
    const bool reading_will_do = found < 0 && errno == EACCES && mode == File::Mode::Lock;
    return reading_will_do ? open(path.c_str(), always | O_RDONLY) : found;
}

int open_file(const Path& path, File::Mode mode, const Path& model) {
    if (mode == File::Mode::Read) return open(path.c_str(), always | O_RDONLY);
    if (mode == File::Mode::Create) return create_file(path, model);

    const int found = open_existing(path, mode);
    if (found >= 0 || errno != ENOENT) return found;
    const int made = create_file(path, model);
    // Another copy may have made it meanwhile.
    return made < 0 && errno == EEXIST ? open_existing(path, mode) : made;
}

bool is_inside(const Path& path, const Path& folder) {
    return folder.is_absolute() &&
           !path.lexically_relative(real_path(folder)).string().starts_with("..");
}

bool is_at_home(const Path& folder) {
    return is_inside(folder, environment("HOME")) ||
           is_inside(folder, environment("XDG_DATA_HOME"));
}

}  // namespace

std::string describe(std::error_code cause) {
    return cause.message();
}

Path path_from(std::string_view utf8) {
    return utf8;
}

File::File(Path path, Mode mode, const Path& model)
    : path_(std::move(path)), handle_(open_file(path_, mode, model)) {
    if (handle_ < 0) fail(mode == Mode::Read ? "read" : "write", path_);
}

File::~File() {
    close(descriptor(handle_));
}

std::size_t File::size() const {
    struct stat status{};
    if (fstat(descriptor(handle_), &status) != 0) fail("read", path_);
    return static_cast<std::size_t>(status.st_size);
}

std::string File::read(std::size_t offset, std::size_t count) const {
    std::string bytes(count, '\0');
    std::size_t done = 0;
    while (done < count) {
        const ssize_t got = pread(descriptor(handle_), &bytes[done], count - done,
                                  static_cast<off_t>(offset + done));
        if (got == 0) break;
        if (got < 0 && errno != EINTR) fail("read", path_);
        if (got > 0) done += static_cast<std::size_t>(got);
    }
    bytes.resize(done);
    return bytes;
}

void File::append(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor(handle_), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail("write", path_);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void File::truncate(std::size_t size) const {
    if (ftruncate(descriptor(handle_), static_cast<off_t>(size)) != 0) fail("write", path_);
}

void File::sync() const {
#ifdef F_FULLFSYNC
    // On macOS fsync stops at the drive's own cache. Not every file system can do better.
    if (fcntl(descriptor(handle_), F_FULLFSYNC) == 0) return;
    if (errno == EIO || errno == ENOSPC) fail("write", path_);
#endif
    // EINVAL comes from a file system that cannot sync, at least not a folder.
    if (fsync(descriptor(handle_)) != 0 && errno != EINVAL) fail("write", path_);
}

bool File::try_lock() const {
    if (flock(descriptor(handle_), LOCK_EX | LOCK_NB) == 0) return true;
    if (errno != EWOULDBLOCK) fail("lock", path_);
    return false;
}

void File::unlock() const noexcept {
    flock(descriptor(handle_), LOCK_UN);
}

Protection protection_of(const Path& file) {
    struct stat status{};
    struct stat folder{};
    if (stat(file.c_str(), &status) != 0 || stat(file.parent_path().c_str(), &folder) != 0) {
        fail("read", file);
    }
    // In a sticky folder, a file is for its owner and root to replace. The system lets the folder's
    // owner do so too, but the file would change hands, and its player could not take it back.
    const uid_t us = geteuid();
    if ((folder.st_mode & S_ISVTX) != 0 && us != 0 && us != status.st_uid) {
        return Protection::AnothersInStickyFolder;
    }
    // What its owner may not write, nobody may: not the group, and not root.
    const bool is_writable = (status.st_mode & S_IWUSR) != 0 && access(file.c_str(), W_OK) == 0;
    return is_writable ? Protection::None : Protection::ReadOnly;
}

Path real_path(const Path& path) {
    std::error_code error;
    const Path whole = absolute(path, error);
    if (error) throw FileError("find", path, error);
    Path real = weakly_canonical(whole, error);
    if (error) throw FileError("find", whole, error);
    return real;
}

Path as_entered(const Path& folder) {
    std::error_code ignored;
    const Path real = std::filesystem::current_path(ignored);
    // Only a shell keeps PWD up to date.
    const Path entered = environment("PWD");
    const Path current = is_same_folder(entered, real) ? entered : real;
    return (current / folder / "").lexically_normal().parent_path();
}

bool is_same_folder(const Path& a, const Path& b) {
    std::error_code ignored;
    return equivalent(a, b, ignored);
}

bool can_lock_folder(const Path& folder) {
    const int opened = open(folder.c_str(), always | O_RDONLY | O_DIRECTORY);
    if (opened < 0) return false;
    // Releasing a lock that we do not hold changes nothing, but shows that the volume has them.
    const bool has_locks = flock(opened, LOCK_UN) == 0;
    close(opened);
    return has_locks;
}

void make_folder(const Path& folder, const Path& model) {
    std::optional<NoUmask> exactly;
    mode_t mode = is_at_home(folder) ? 0700 : 0777;
    if (!model.empty()) {
        exactly.emplace();
        mode = first_mode(folder, model, /*is_folder=*/true);
    }
    if (mkdir(folder.c_str(), mode) != 0) {
        if (errno != EEXIST) fail("create", folder);
        return;
    }
    const int made = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (made < 0 || !settle_access(made, folder, model)) fail("create", folder);
    close(made);
}

void sync_folder(const Path& folder) {
    File(folder, File::Mode::Read).sync();
}

void move_file(const Path& from, const Path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) fail("write", to);
}

}  // namespace hilo::platform
