// The system calls that the store is built on. Each is checked, and throws `Error` if it fails.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <sys/stat.h>

#include "store/error.hpp"

namespace hilo::store {

/// An open regular file, or a folder if `flags` has `O_DIRECTORY`.
class File {
public:
    File(Path path, int flags, mode_t mode = 0666);
    ~File();
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    [[nodiscard]] int descriptor() const { return descriptor_; }

    /// As it was on opening.
    [[nodiscard]] std::size_t size() const { return size_; }

    /// Up to `count` bytes; fewer only at the end of the file.
    [[nodiscard]] std::string read(std::size_t offset, std::size_t count) const;

    /// Returns once the bytes are on the disk.
    void write_durably(std::string_view bytes) const;

    void sync() const;

private:
    Path path_;
    int descriptor_;
    std::size_t size_ = 0;
};

/// Whether anything has this name, even a link that leads nowhere.
[[nodiscard]] bool is_taken(const Path& path);

/// The first name that is not taken: STEM + SUFFIX, then STEM + "-2" + SUFFIX, and so on.
[[nodiscard]] Path free_name(const Path& stem, std::string_view suffix = "");

/// Makes the names in a folder survive a power cut.
void sync_folder(const Path& folder);

/// Like `mkdir -p`, and durable.
void make_folders(const Path& folder);

void move_file(const Path& from, const Path& to);

}  // namespace hilo::store
