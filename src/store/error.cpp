#include "store/error.hpp"

#include <cerrno>

#include <fmt/core.h>

namespace hilo::store {
namespace {

const char* advice(std::error_code cause) {
    switch (cause.value()) {
        case ENOSPC:
        case EDQUOT:
        case EFBIG: return "Free some disk space.";
        case EACCES:
        case EPERM:
        case EROFS: return "Check the permissions there.";
        default: return "Check that path and its disk.";
    }
}

}  // namespace

Error::Error(std::string_view action, const Path& path, std::error_code cause)
    : Error(fmt::format("Cannot {} {}: {}. {}", action, path.string(), cause.message(),
                        advice(cause))) {}

void fail(std::string_view action, const Path& path) {
    throw Error(action, path, {errno, std::generic_category()});
}

}  // namespace hilo::store
