#pragma once

#include "store/disk/file.hpp"

namespace hilo::store {

/// The right to write in a data folder, held by one copy of hilo at a time and never across a
/// prompt. The system takes it back from a copy that is killed.
class FolderLock {
public:
    /// Waits a few seconds at most, then throws `Error`.
    explicit FolderLock(const Path& folder);

private:
    // A file, because NFS cannot lock a folder. It is never deleted: two copies could then each
    // lock a file of their own.
    File file_;
};

}  // namespace hilo::store
