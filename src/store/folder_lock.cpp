#include "store/folder_lock.hpp"

#include <chrono>
#include <thread>

#include "store/data_folder.hpp"
#include "store/safe_writes.hpp"

namespace hilo::store {

using platform::File;

namespace {

constexpr const char* lock_name = ".hilo.lock";

void wait_to_lock(const File& file, const Path& folder) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 5s;
    while (!file.try_lock()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw Error("Another program keeps " + folder.string() +
                        " locked. Close it, or let it finish.");
        }
        std::this_thread::sleep_for(1ms);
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
    // A file, because not every system can lock a folder. It is never deleted: two copies could
    // then each lock a file of their own.
    wait_to_lock(files_.emplace_back(folder / lock_name, File::Mode::Lock, folder), folder);

    // A profiles/ with a lock may be a data folder too, whose default profile is one of ours.
    const Path profiles = folder / profiles_name;
    if (is_in(profiles) && !platform::is_same_folder(profiles, folder)) {
        wait_to_lock(files_.emplace_back(profiles / lock_name, File::Mode::Lock, profiles),
                     profiles);
    }
    // Data folders that share a profiles/ through a link have no lock file in common.
    if (platform::can_lock_folder(profiles)) {
        wait_to_lock(files_.emplace_back(profiles, File::Mode::Read), profiles);
    }
}

FolderLock::~FolderLock() {
    for (const File& file : files_) file.unlock();
}

}  // namespace hilo::store
