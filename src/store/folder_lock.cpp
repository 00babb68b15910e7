#include "store/folder_lock.hpp"

#include <chrono>
#include <thread>

#include "store/data_folder.hpp"
#include "store/safe_writes.hpp"

namespace hilo::store {

using platform::File;

namespace {

using Clock = std::chrono::steady_clock;

constexpr const char* lock_name = ".hilo.lock";

void wait_to_lock(const File& file, const Path& folder, Clock::time_point deadline) {
    while (!file.try_lock()) {
        if (Clock::now() > deadline) throw FolderLocked(folder);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

}  // namespace

bool FolderLock::is_in(const Path& folder) {
    try {
        return is_taken(folder / lock_name);
    } catch (const platform::FileError&) {
        return false;
    }
}

FolderLock::FolderLock(const Path& folder) {
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(5);

    // A file, because not every system can lock a folder. It is never deleted: two copies could
    // then each lock a file of their own.
    wait_to_lock(files_.emplace_back(folder / lock_name, File::Mode::Lock, folder), folder,
                 deadline);

    // A profiles/ with a lock may be a data folder too, whose default profile is one of ours.
    const Path profiles = folder / profiles_name;
    if (is_in(profiles) && !platform::is_same_folder(profiles, folder)) {
        wait_to_lock(files_.emplace_back(profiles / lock_name, File::Mode::Lock, profiles),
                     profiles, deadline);
    }
    // Data folders that share a profiles/ through a link have no lock file in common.
    if (platform::can_lock_folder(profiles)) {
        wait_to_lock(files_.emplace_back(profiles, File::Mode::Read), profiles, deadline);
    }
}

FolderLock::~FolderLock() {
    for (const File& file : files_) file.unlock();
}

}  // namespace hilo::store
