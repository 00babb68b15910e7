#include "store/disk/folder_lock.hpp"

#include <cerrno>
#include <chrono>
#include <fcntl.h>
#include <sys/file.h>
#include <thread>

namespace hilo::store {

FolderLock::FolderLock(const Path& folder) : file_(folder / ".hilo.lock", O_RDWR | O_CREAT) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 5s;
    while (flock(file_.descriptor(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) fail("lock", folder);
        if (std::chrono::steady_clock::now() > deadline) {
            throw Error("Another program keeps " + folder.string() +
                        " locked. Close it, or let it finish.");
        }
        std::this_thread::sleep_for(1ms);
    }
}

}  // namespace hilo::store
