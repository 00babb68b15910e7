#include "platform/posix/access.hpp"

#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

#include "platform/posix/acl.hpp"

namespace hilo::platform {
namespace {

using Status = struct stat;

/// A read-only profile's history must still take the other games' rounds.
mode_t mode_like(const Status& model, bool is_folder) {
    const Difference difference{is_folder, S_ISDIR(model.st_mode)};
    return difference.suited((model.st_mode & 07777) | S_IRUSR | S_IWUSR);
}

/// With only those rights, beside the owner's, that everyone has.
mode_t for_any_group(mode_t mode) {
    const mode_t everyones = mode & (mode >> 3U) & 07;
    return static_cast<mode_t>((mode & 07700) | everyones << 3U | everyones);
}

/// Whether a new file in the folder is sure to have this group, and to be open to no other.
bool gives_only(gid_t group, const Path& folder) {
    Status status{};
    return stat(folder.c_str(), &status) == 0 && status.st_gid == group &&
           ((status.st_mode & S_ISGID) != 0 || getegid() == group) && !has_default_acl(folder);
}

/// Whether we may keep what we cannot give to its profile's `owner`, who must not be shut out.
bool may_stay_ours(const Path& path, const Path& profile, uid_t owner,
                   const Difference& difference) {
    if (difference.model_is_folder) return true;  // the lock and profiles/ are nobody's
    if (difference.is_folder) return protection_of(profile) == Protection::None;
    if (access(profile.c_str(), W_OK) == 0) return true;
    // In a history of ours, root loses nothing, and nor does an owner who cannot write there.
    Status history{};
    return stat(path.parent_path().c_str(), &history) == 0 && history.st_uid == geteuid() &&
           (owner == 0 || (history.st_mode & 0022) == 0);
}

mode_t mode_of(int file) {
    Status status{};
    return fstat(file, &status) == 0 ? status.st_mode & 07777 : 07777;
}

}  // namespace

mode_t first_mode(const Path& path, const Path& model, bool is_folder) {
    Status wanted{};
    if (stat(model.c_str(), &wanted) != 0 || acl_of(model) != Acl()) return is_folder ? 0700 : 0600;
    const mode_t mode = mode_like(wanted, is_folder);
    return gives_only(wanted.st_gid, path.parent_path()) ? mode : for_any_group(mode);
}

Access copy_access(int made, const Path& path, const Path& model) {
    Status wanted{};
    Status now{};
    if (stat(model.c_str(), &wanted) != 0 || fstat(made, &now) != 0) return Access::Unknown;
    Difference difference{S_ISDIR(now.st_mode), S_ISDIR(wanted.st_mode)};
    mode_t mode = mode_like(wanted, difference.is_folder) | (now.st_mode & S_ISGID);
    std::optional<Acl> acl = acl_of(model);
    const bool has_entries = acl && !acl->empty();

    // Only root may give a file away. Anyone else can still give it to a group of theirs.
    if (now.st_uid != wanted.st_uid && fchown(made, wanted.st_uid, static_cast<gid_t>(-1)) != 0) {
        if (!may_stay_ours(path, model, wanted.st_uid, difference)) return Access::ShutsOwnerOut;
        difference.former_owner = wanted.st_uid;
    }
    if (now.st_gid != wanted.st_gid && fchown(made, static_cast<uid_t>(-1), wanted.st_gid) != 0) {
        difference.group_limit = mode & S_IRWXO;
        if (!has_entries || !mode_limits_acl) mode = for_any_group(mode);
    }

    // The mode is right only together with the ACL: on Linux, its group bits are the ACL's mask.
    if (has_entries) acl = adapted(*acl, difference);
    const bool acl_is_right = acl && (acl == acl_of(path) || set_acl(made, *acl));
    if (acl_is_right && mode_of(made) != mode) std::ignore = fchmod(made, mode);

    // The lock and profiles/ hold nobody's results.
    if (difference.model_is_folder) return Access::Copied;
    const mode_t gained = mode_of(made) & ~mode & 0066;
    const mode_t lost = mode & ~mode_of(made) & 0066;
    const bool has_stray_acl = !acl_is_right && !mode_limits_acl && acl_of(path) != Acl();
    // A volume may force a wider mode on folders than on files.
    if (!difference.is_folder && (gained != 0 || has_stray_acl)) return Access::Widened;
    const bool shuts_owner_out = difference.former_owner && (lost != 0 || !acl_is_right);
    return shuts_owner_out ? Access::ShutsOwnerOut : Access::Copied;
}

}  // namespace hilo::platform
