// Files and folders. Whatever fails here throws `FileError`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace hilo::platform {

using Path = std::filesystem::path;

/// Use this for any text that may not be ASCII: MinGW's own conversion reads it as Latin-1.
[[nodiscard]] Path path_from(std::string_view utf8);

/// The system's own words, as UTF-8 and without a full stop.
[[nodiscard]] std::string describe(std::error_code cause);

class FileError : public std::runtime_error {
public:
    /// "Cannot ACTION PATH: CAUSE.", and what to do about it.
    FileError(std::string_view action, const Path& path, std::error_code cause);
    /// With a cause that the system has no words for.
    FileError(std::string_view action, const Path& path, const std::string& cause_and_advice);
    explicit FileError(const Path& dead_link);
};

class File {
public:
    /// `Append` can read too, and makes the file if need be. So does `Lock`, but it opens a file
    /// that it may only read, too. `Create` fails if the file is there.
    enum class Mode { Read, Append, Lock, Create };

    /// With a `model`, a file that this makes gets the model's mode, ACL, owner and group, as far
    /// as the system allows, and its owner can write it. It is never open to anyone else.
    File(Path path, Mode mode, const Path& model = {});
    ~File();
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    [[nodiscard]] std::size_t size() const;
    /// Up to `count` bytes; fewer only at the end of the file.
    [[nodiscard]] std::string read(std::size_t offset, std::size_t count) const;

    void append(std::string_view bytes) const;
    void truncate(std::size_t size) const;
    /// Returns once the contents would survive a power cut.
    void sync() const;

    /// False if another process holds the lock. Being killed releases it.
    [[nodiscard]] bool try_lock() const;
    /// Closing does this too, but on Windows not always at once.
    void unlock() const noexcept;

private:
    Path path_;
    std::intptr_t handle_ = -1;
};

/// What a path leads to, through any links. If one of its folders is a dead link, that is an error.
enum class Kind { Missing, DeadLink, Regular, Other };
[[nodiscard]] Kind kind_of(const Path& path);

/// Like `kind_of`, but any dead link is an error: its target may only be away, with all it holds.
[[nodiscard]] Kind kind_of_target(const Path& path);

/// Why we may not write it, or may not put another file in its place.
enum class Protection { None, ReadOnly, AnothersInStickyFolder };
[[nodiscard]] Protection protection_of(const Path& file);

/// Absolute, and with no links. The path need not exist.
[[nodiscard]] Path real_path(const Path& path);

/// From the root by the way that the user took, links and all, with no `.`, no `..` and no slash at
/// its end. The folder need not exist. It stays relative if the current folder cannot be found.
[[nodiscard]] Path as_entered(const Path& folder);

/// Nothing unless it is a regular file that can be reached.
[[nodiscard]] std::optional<std::uintmax_t> size_of(const Path& file);

/// False if it cannot be reached.
[[nodiscard]] bool is_folder(const Path& path);

/// False if either cannot be reached. Unlike `real_path`, it needs no access to the parents of the
/// current folder.
[[nodiscard]] bool is_same_folder(const Path& a, const Path& b);

/// Whether this is a folder that can be opened as a `File` to read, and locked.
[[nodiscard]] bool can_lock_folder(const Path& folder);

/// Empty if there is no such folder.
[[nodiscard]] std::vector<Path> list_folder(const Path& folder);

/// The parent must exist, and the folder may. It gets the access of any `model`, as a file does.
/// Without one, a folder under the user's home is for that user alone.
void make_folder(const Path& folder, const Path& model = {});

/// Returns once the names in the folder would survive a power cut.
void sync_folder(const Path& folder);

/// Replaces `to` at one stroke.
void move_file(const Path& from, const Path& to);

void delete_file(const Path& file);

/// Deletes a file if it can, and never throws.
void discard_file(const Path& file) noexcept;

}  // namespace hilo::platform
