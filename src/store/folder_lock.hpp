#pragma once

#include <list>

#include "store/errors.hpp"

namespace hilo::store {

/// The right to write in a data folder, held by one copy of hilo at a time and never across a
/// prompt.
class FolderLock {
public:
    /// Whether the lock's file can be seen there, which shows that hilo has written there.
    [[nodiscard]] static bool is_in(const Path& folder);

    /// It also keeps out any other data folder that has the same `profiles/`. Waits five seconds
    /// in all, then throws `FolderLocked`.
    explicit FolderLock(const Path& folder);
    ~FolderLock();

private:
    std::list<platform::File> files_;
};

}  // namespace hilo::store
