// The part of files.hpp that the standard library does alike on every system.
#include "platform/files.hpp"

#include <tuple>

namespace hilo::platform {
namespace {

using std::errc;

const char* advice(std::error_code cause) {
    if (cause == errc::no_space_on_device || cause == errc::file_too_large) {
        return "Free some disk space.";
    }
    if (cause == errc::permission_denied || cause == errc::operation_not_permitted ||
        cause == errc::read_only_file_system) {
        return "Check the permissions there.";
    }
    return "Check that path and its disk.";
}

bool is_missing(std::error_code cause) {
    return cause == errc::no_such_file_or_directory || cause == errc::not_a_directory;
}

}  // namespace

FileError::FileError(std::string_view action, const Path& path, std::error_code cause)
    : FileError(action, path, describe(cause) + ". " + advice(cause)) {}

FileError::FileError(std::string_view action, const Path& path, const std::string& cause_and_advice)
    : runtime_error("Cannot " + std::string(action) + " " + path.string() + ": " +
                    cause_and_advice) {}

FileError::FileError(const Path& dead_link)
    : FileError("read", dead_link,
                "it is a link that leads nowhere. Connect its drive, or mend the link.") {}

Kind kind_of(const Path& path) {
    std::error_code error;
    auto found = symlink_status(path, error);
    if (is_missing(error)) {
        if (path.has_relative_path()) std::ignore = kind_of_target(path.parent_path());
        return Kind::Missing;
    }
    if (is_symlink(found)) {
        found = status(path, error);
        if (is_missing(error) || error == errc::too_many_symbolic_link_levels) {
            return Kind::DeadLink;
        }
    }
    if (error) throw FileError("read", path, error);
    return is_regular_file(found) ? Kind::Regular : Kind::Other;
}

Kind kind_of_target(const Path& path) {
    const Kind kind = kind_of(path);
    if (kind == Kind::DeadLink) throw FileError(path);
    return kind;
}

std::optional<std::uintmax_t> size_of(const Path& file) {
    std::error_code error;
    const std::uintmax_t size = file_size(file, error);
    return error ? std::nullopt : std::optional(size);
}

bool is_folder(const Path& path) {
    std::error_code ignored;
    return is_directory(path, ignored);
}

std::vector<Path> list_folder(const Path& folder) {
    if (kind_of_target(folder) != Kind::Other) return {};
    std::error_code error;
    const std::filesystem::directory_iterator entries(folder, error);
    if (error) throw FileError("read", folder, error);
    return {begin(entries), end(entries)};
}

void delete_file(const Path& file) {
    std::error_code error;
    if (!remove(file, error)) throw FileError("delete", file, error);
}

void discard_file(const Path& file) noexcept {
    std::error_code ignored;
    remove(file, ignored);
}

}  // namespace hilo::platform
