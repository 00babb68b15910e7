#include "store/disk/replacement.hpp"

#include <fcntl.h>
#include <tuple>
#include <unistd.h>

#include "store/disk/file.hpp"

namespace hilo::store {

Replacement::Replacement(const Path& file, std::string_view contents)
    : target_(is_symlink(file) ? canonical(file) : file),
      // Always the same name, so that crashes cannot pile up temporary files.
      temporary_(target_.parent_path() / ("." + target_.filename().string() + ".tmp")),
      remove_temporary_([this] { unlink(temporary_.c_str()); }) {
    struct stat old{};
    const bool exists = stat(target_.c_str(), &old) == 0;
    // A rename would replace a read-only file without complaint.
    if (exists && ((old.st_mode & 0222) == 0 || access(target_.c_str(), W_OK) != 0)) {
        throw Error(target_.string() + " is read-only. Check its permissions.");
    }

    unlink(temporary_.c_str());
    const File temporary(temporary_, O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666);
    if (exists) {
        // Only root may give a file away; anyone else can still keep its group.
        if (fchown(temporary.descriptor(), old.st_uid, old.st_gid) != 0) {
            std::ignore = fchown(temporary.descriptor(), static_cast<uid_t>(-1), old.st_gid);
        }
        if (fchmod(temporary.descriptor(), old.st_mode & 07777) != 0) fail("write", temporary_);
    }
    temporary.write_durably(contents);
}

void Replacement::commit() {
    move_file(temporary_, target_);
    remove_temporary_.cancel();
}

void Replacement::sync() const {
    sync_folder(target_.parent_path());
}

void replace_file(const Path& file, std::string_view contents) {
    Replacement replacement(file, contents);
    replacement.commit();
    replacement.sync();
}

}  // namespace hilo::store
