#include "platform/posix/access.hpp"

#include <cerrno>
#include <cstddef>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <sys/acl.h>
#endif

namespace hilo::platform {
namespace {

/// The three bits of a mode that its group may keep.
struct GroupLimit {
    mode_t rights = S_IRWXO;
};

/// Some file systems refuse chmod, even one that would change nothing.
bool set_mode(int made, mode_t mode, GroupLimit limit) {
    mode &= ~mode_t{S_IRWXG} | limit.rights << 3U;
    struct stat now{};
    return fstat(made, &now) == 0 && ((now.st_mode & 07777) == mode || fchmod(made, mode) == 0);
}

#ifdef __linux__

constexpr const char* acl_name = "system.posix_acl_access";

bool means_no_acl(int error) {
    return error == ENODATA || error == ENOTSUP;
}

bool copy_rights(int made, const Path& model, mode_t mode, GroupLimit limit) {
    std::string acl(XATTR_SIZE_MAX, '\0');
    const ssize_t size = getxattr(model.c_str(), acl_name, acl.data(), acl.size());
    if (size < 0) {
        // The new file may have inherited an ACL from its folder.
        return means_no_acl(errno) && (fremovexattr(made, acl_name) == 0 || means_no_acl(errno)) &&
               set_mode(made, mode, limit);
    }
    acl.resize(static_cast<std::size_t>(size));
    // With an ACL, the group has an entry there, and the mode's group bits are only a mask.
    for (std::size_t entry = sizeof(posix_acl_xattr_header); entry < acl.size();
         entry += sizeof(posix_acl_xattr_entry)) {
        char& rights = acl.at(entry + offsetof(posix_acl_xattr_entry, e_perm));
        if (acl[entry] == ACL_GROUP_OBJ)
            rights = static_cast<char>(rights & static_cast<int>(limit.rights));
    }
    return fsetxattr(made, acl_name, acl.data(), acl.size(), 0) == 0 && set_mode(made, mode, {});
}

#elif defined(__APPLE__)

bool copy_rights(int made, const Path& model, mode_t mode, GroupLimit limit) {
    acl_t acl = acl_get_file(model.c_str(), ACL_TYPE_EXTENDED);
    // An empty one replaces any that the new file has inherited from its folder.
    if (acl == nullptr && errno == ENOENT) acl = acl_init(0);
    const bool copied = acl != nullptr && acl_set_fd_np(made, acl, ACL_TYPE_EXTENDED) == 0;
    const bool may_go_on = copied || errno == ENOTSUP || errno == EOPNOTSUPP;
    if (acl != nullptr) acl_free(acl);
    return may_go_on && set_mode(made, mode, limit);
}

#else

bool copy_rights(int made, const Path& /*model*/, mode_t mode, GroupLimit limit) {
    return set_mode(made, mode, limit);
}

#endif

}  // namespace

bool copy_access(int made, const Path& model) {
    struct stat wanted{};
    struct stat now{};
    if (stat(model.c_str(), &wanted) != 0 || fstat(made, &now) != 0) return false;

    // Only root may give a file away. Anyone else can still give it to a group of theirs.
    if (now.st_uid != wanted.st_uid)
        std::ignore = fchown(made, wanted.st_uid, static_cast<gid_t>(-1));
    const bool same_group =
        now.st_gid == wanted.st_gid || fchown(made, static_cast<uid_t>(-1), wanted.st_gid) == 0;
    // Another group gets no more than everyone has.
    const GroupLimit limit =
        same_group ? GroupLimit{} : GroupLimit{wanted.st_mode & mode_t{S_IRWXO}};

    // A read-only profile's history must still take the other games' rounds.
    mode_t mode = wanted.st_mode & 07777;
    if ((mode & 0222) == 0) mode |= S_IWUSR;
    return copy_rights(made, model, mode, limit);
}

}  // namespace hilo::platform
