#include "platform/posix/access.hpp"

#include <cerrno>
#include <cstring>
#include <optional>
#include <sys/stat.h>
#include <unistd.h>
#include <vector>

#ifdef __linux__
#include <endian.h>
#include <linux/limits.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <sys/acl.h>
#endif

namespace hilo::platform {
namespace {

/// What a new file or folder is to have, beside its model's ACL.
struct Access {
    mode_t mode = 0;
    /// The three bits that its group may keep.
    mode_t group_limit = S_IRWXO;
    /// The model's owner, if the new one could not be given to them.
    std::optional<uid_t> former_owner{};
    bool is_folder = false;
};

/// Whoever may use the files in a folder must be able to enter it.
mode_t with_entry(mode_t rights) {
    return rights | (rights & 0444) >> 2U | (rights & 0222) >> 1U;
}

/// Some file systems refuse chmod, even one that would change nothing.
bool set_mode(int made, const Access& access) {
    const mode_t mode = access.mode & (~mode_t{S_IRWXG} | access.group_limit << 3U);
    struct stat now{};
    return fstat(made, &now) == 0 && ((now.st_mode & 07777) == mode || fchmod(made, mode) == 0);
}

#ifdef __linux__

constexpr const char* acl_name = "system.posix_acl_access";
using Entry = posix_acl_xattr_entry;

bool means_no_acl(int error) {
    return error == ENODATA || error == ENOTSUP;
}

/// The owner's entry comes first, and those of other users follow it.
void adapt(std::vector<Entry>& entries, const Access& access) {
    if (access.former_owner) {
        const Entry kept{htole16(ACL_USER), entries.at(0).e_perm, htole32(*access.former_owner)};
        std::erase_if(entries, [&](const Entry& entry) {
            return entry.e_tag == kept.e_tag && entry.e_id == kept.e_id;
        });
        entries.insert(entries.begin() + 1, kept);
    }
    for (Entry& entry : entries) {
        mode_t rights = le16toh(entry.e_perm);
        if (access.is_folder) rights = with_entry(rights);
        if (le16toh(entry.e_tag) == ACL_GROUP_OBJ) rights &= access.group_limit;
        entry.e_perm = htole16(static_cast<__u16>(rights));
    }
}

bool set_access(int made, const Path& model, const Access& access) {
    std::string acl(XATTR_SIZE_MAX, '\0');
    const ssize_t size = getxattr(model.c_str(), acl_name, acl.data(), acl.size());
    if (size < 0) {
        // The new file may have inherited an ACL from its folder.
        return means_no_acl(errno) && (fremovexattr(made, acl_name) == 0 || means_no_acl(errno)) &&
               set_mode(made, access);
    }
    constexpr std::size_t header = sizeof(posix_acl_xattr_header);
    std::vector<Entry> entries((static_cast<std::size_t>(size) - header) / sizeof(Entry));
    std::memcpy(entries.data(), &acl[header], entries.size() * sizeof(Entry));
    adapt(entries, access);
    acl.resize(header + entries.size() * sizeof(Entry));
    std::memcpy(&acl[header], entries.data(), entries.size() * sizeof(Entry));
    // With an ACL, the group has an entry there, and the mode's group bits are only a mask.
    return fsetxattr(made, acl_name, acl.data(), acl.size(), 0) == 0 &&
           set_mode(made, {access.mode});
}

#elif defined(__APPLE__)

bool set_access(int made, const Path& model, const Access& access) {
    acl_t acl = acl_get_file(model.c_str(), ACL_TYPE_EXTENDED);
    // An empty one replaces any that the new file has inherited from its folder.
    if (acl == nullptr && errno == ENOENT) acl = acl_init(0);
    const bool copied = acl != nullptr && acl_set_fd_np(made, acl, ACL_TYPE_EXTENDED) == 0;
    const bool may_go_on = copied || errno == ENOTSUP || errno == EOPNOTSUPP;
    if (acl != nullptr) acl_free(acl);
    return may_go_on && set_mode(made, access);
}

#else

bool set_access(int made, const Path& /*model*/, const Access& access) {
    return set_mode(made, access);
}

#endif

}  // namespace

bool copy_access(int made, const Path& model) {
    struct stat wanted{};
    struct stat now{};
    if (stat(model.c_str(), &wanted) != 0 || fstat(made, &now) != 0) return false;

    Access access{.mode = static_cast<mode_t>(wanted.st_mode & 07777),
                  .is_folder = S_ISDIR(now.st_mode)};
    // A read-only profile's history must still take the other games' rounds.
    if ((access.mode & 0222) == 0) access.mode |= S_IWUSR;
    if (access.is_folder) access.mode = with_entry(access.mode);

    // Only root may give a file away. Anyone else can still give it to a group of theirs.
    if (now.st_uid != wanted.st_uid && fchown(made, wanted.st_uid, static_cast<gid_t>(-1)) != 0) {
        access.former_owner = wanted.st_uid;
    }
    if (now.st_gid != wanted.st_gid && fchown(made, static_cast<uid_t>(-1), wanted.st_gid) != 0) {
        access.group_limit = access.mode & S_IRWXO;  // another group gets no more than everyone
    }
    return set_access(made, model, access);
}

}  // namespace hilo::platform
