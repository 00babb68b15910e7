#include "store/profile_file.hpp"

#include <algorithm>
#include <fcntl.h>

#include "store/disk/file.hpp"
#include "store/format/malformed.hpp"

namespace hilo::store {

Profile load_profile(const Path& file) {
    std::error_code error;
    const auto kind = status(file, error);
    if (error == std::errc::permission_denied) throw Error("read", file, error);
    if (error && !is_taken(file)) {
        throw Error(file.string() + " was deleted or moved. Put it back.");
    }
    if (error && is_symlink(file)) throw DamagedProfile(file, "it is a link that leads nowhere");
    if (error) throw Error("read", file, error);
    if (!is_regular_file(kind)) throw DamagedProfile(file, "it is not a regular file");

    const File opened(file, O_RDONLY);
    try {
        return parse_profile(opened.read(0, std::min(opened.size(), max_profile_size + 1)));
    } catch (const Malformed& fault) {
        throw DamagedProfile(file, fault.what());
    }
}

}  // namespace hilo::store
