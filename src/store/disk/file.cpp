#include "store/disk/file.hpp"

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>
#include <utility>

namespace hilo::store {

File::File(Path path, int flags, mode_t mode)
    : path_(std::move(path)),
      // Without O_NONBLOCK, opening a named pipe would wait for ever.
      descriptor_(open(path_.c_str(), flags | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, mode)) {
    if (descriptor_ < 0) fail((flags & O_ACCMODE) == O_RDONLY ? "read" : "write", path_);
    if ((flags & O_DIRECTORY) != 0) return;

    struct stat status{};
    if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) {
        close(descriptor_);
        throw Error(path_.string() + " is not a regular file. Move it out of the way.");
    }
    size_ = static_cast<std::size_t>(status.st_size);
}

File::~File() {
    close(descriptor_);
}

std::string File::read(std::size_t offset, std::size_t count) const {
    std::string bytes(count, '\0');
    std::size_t done = 0;
    while (done < count) {
        const ssize_t got =
            pread(descriptor_, &bytes[done], count - done, static_cast<off_t>(offset + done));
        if (got == 0) break;
        if (got < 0 && errno != EINTR) fail("read", path_);
        if (got > 0) done += static_cast<std::size_t>(got);
    }
    bytes.resize(done);
    return bytes;
}

void File::write_durably(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail("write", path_);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    sync();
}

void File::sync() const {
    // EINVAL is a file system that has no such thing as a sync, at least for folders.
    if (fsync(descriptor_) != 0 && errno != EINVAL) fail("write", path_);
}

bool is_taken(const Path& path) {
    struct stat status{};
    if (lstat(path.c_str(), &status) == 0) return true;
    if (errno != ENOENT && errno != ENOTDIR) fail("read", path);
    return false;
}

Path free_name(const Path& stem, std::string_view suffix) {
    for (int number = 1;; ++number) {
        Path name = stem;
        if (number > 1) name += "-" + std::to_string(number);
        name += suffix;
        if (!is_taken(name)) return name;
    }
}

void sync_folder(const Path& folder) {
    File(folder, O_RDONLY | O_DIRECTORY).sync();
}

void make_folders(const Path& folder) {
    if (is_taken(folder)) return;
    make_folders(folder.parent_path());
    if (mkdir(folder.c_str(), 0777) != 0 && errno != EEXIST) fail("create", folder);
    sync_folder(folder.parent_path());
}

void move_file(const Path& from, const Path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) fail("write", to);
}

}  // namespace hilo::store
