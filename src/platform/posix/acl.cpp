#include "platform/posix/acl.hpp"

#include <cerrno>

#ifdef __linux__
#include <cstring>
#include <endian.h>
#include <linux/limits.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <sys/xattr.h>
#include <vector>
#elif defined(__APPLE__)
#include <memory>
#include <sys/acl.h>
#include <type_traits>
#endif

namespace hilo::platform {

#ifdef __linux__

constexpr const char* acl_name = "system.posix_acl_access";

std::optional<Acl> acl_of(const Path& path) {
    Acl acl(XATTR_SIZE_MAX, '\0');
    const ssize_t size = getxattr(path.c_str(), acl_name, acl.data(), acl.size());
    if (size >= 0) return acl.substr(0, static_cast<std::size_t>(size));
    return errno == ENODATA || errno == ENOTSUP ? std::optional(Acl()) : std::nullopt;
}

bool set_acl(int file, const Acl& acl) {
    if (acl.empty()) return fremovexattr(file, acl_name) == 0;
    return fsetxattr(file, acl_name, acl.data(), acl.size(), 0) == 0;
}

bool has_default_acl(const Path& folder) {
    return getxattr(folder.c_str(), "system.posix_acl_default", nullptr, 0) > 0;
}

Acl adapted(const Acl& acl, const Difference& difference) {
    using Entry = posix_acl_xattr_entry;
    constexpr std::size_t header = sizeof(posix_acl_xattr_header);
    std::vector<Entry> entries((acl.size() - header) / sizeof(Entry));
    std::memcpy(entries.data(), &acl[header], entries.size() * sizeof(Entry));

    // The owner's entry comes first, and those of other users follow it.
    entries.at(0).e_perm |= htole16(ACL_READ | ACL_WRITE);
    if (difference.former_owner) {
        const Entry kept{htole16(ACL_USER), entries[0].e_perm, htole32(*difference.former_owner)};
        std::erase_if(entries, [&](const Entry& entry) {
            return entry.e_tag == kept.e_tag && entry.e_id == kept.e_id;
        });
        entries.insert(entries.begin() + 1, kept);
    }
    Acl changed = acl.substr(0, header);
    for (Entry& entry : entries) {
        mode_t rights = difference.suited(le16toh(entry.e_perm));
        if (le16toh(entry.e_tag) == ACL_GROUP_OBJ) rights &= difference.group_limit;
        entry.e_perm = htole16(static_cast<__u16>(rights));
        changed.append(reinterpret_cast<const char*>(&entry), sizeof entry);
    }
    return changed;
}

#elif defined(__APPLE__)

namespace {

using OwnedAcl = std::unique_ptr<std::remove_pointer_t<acl_t>, decltype(&acl_free)>;

OwnedAcl unpacked(const Acl& acl) {
    return {acl.empty() ? acl_init(0) : acl_copy_int(acl.data()), acl_free};
}

std::optional<Acl> packed(const OwnedAcl& acl) {
    const ssize_t size = acl_size(acl.get());
    if (size < 0) return std::nullopt;
    Acl bytes(static_cast<std::size_t>(size), '\0');
    return acl_copy_ext(bytes.data(), acl.get(), size) < 0 ? std::nullopt : std::optional(bytes);
}

void adapt(acl_entry_t entry, const Difference& difference) {
    acl_tag_t tag{};
    acl_permset_mask_t rights = 0;
    if (acl_get_tag_type(entry, &tag) != 0 || acl_get_permset_mask_np(entry, &rights) != 0) return;
    if (difference.model_is_folder) {
        // Folders such as Documents deny their own deletion, but not that of what they hold.
        rights &= ~acl_permset_mask_t{ACL_DELETE};
    } else if (difference.is_folder && tag == ACL_EXTENDED_ALLOW) {
        // These have no counterpart in a file's ACL.
        if ((rights & ACL_READ_DATA) != 0) rights |= ACL_SEARCH;
        if ((rights & ACL_WRITE_DATA) != 0) rights |= ACL_SEARCH | ACL_DELETE_CHILD;
    }
    acl_set_permset_mask_np(entry, rights);
}

}  // namespace

std::optional<Acl> acl_of(const Path& path) {
    const OwnedAcl acl(acl_get_file(path.c_str(), ACL_TYPE_EXTENDED), acl_free);
    if (acl) return packed(acl);
    const bool has_none = errno == ENOENT || errno == ENOTSUP || errno == EOPNOTSUPP;
    return has_none ? std::optional(Acl()) : std::nullopt;
}

bool set_acl(int file, const Acl& acl) {
    const OwnedAcl wanted = unpacked(acl);
    return wanted && acl_set_fd_np(file, wanted.get(), ACL_TYPE_EXTENDED) == 0;
}

bool has_default_acl(const Path& /*folder*/) {
    return false;
}

Acl adapted(const Acl& acl, const Difference& difference) {
    const OwnedAcl entries = unpacked(acl);
    acl_entry_t entry = nullptr;
    for (int which = ACL_FIRST_ENTRY; acl_get_entry(entries.get(), which, &entry) == 0;
         which = ACL_NEXT_ENTRY) {
        adapt(entry, difference);
    }
    return packed(entries).value_or(acl);
}

#else  // hilo knows no other system's ACLs

std::optional<Acl> acl_of(const Path& /*path*/) {
    return Acl();
}

bool set_acl(int /*file*/, const Acl& /*acl*/) {
    return false;
}

bool has_default_acl(const Path& /*folder*/) {
    return false;
}

Acl adapted(const Acl& acl, const Difference& /*difference*/) {
    return acl;
}

#endif

}  // namespace hilo::platform
