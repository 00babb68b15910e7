#pragma once

#include <string_view>

#include "store/disk/rollback.hpp"
#include "store/error.hpp"

namespace hilo::store {

/// New contents for a file, put on the disk beside it and then swapped in at one stroke. The file
/// keeps its permissions, and a link stays a link. The caller holds the `FolderLock`.
class Replacement {
public:
    Replacement(const Path& file, std::string_view contents);

    /// All or nothing. Without this call the file stays as it was.
    void commit();

    /// Makes the commit survive a power cut. If this throws, the commit still stands.
    void sync() const;

private:
    Path target_;
    Path temporary_;
    Rollback remove_temporary_;
};

/// All three steps at once.
void replace_file(const Path& file, std::string_view contents);

}  // namespace hilo::store
