#include "platform/windows/access.hpp"

#include <aclapi.h>
#include <cstring>

namespace hilo::platform {
namespace {

using Descriptor = std::vector<BYTE>;

/// Empty on a disk that has no ACLs.
Descriptor descriptor_of(const Path& file) {
    Descriptor descriptor;
    DWORD needed = 0;
    const auto read = [&] {
        return GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(),
                                static_cast<DWORD>(descriptor.size()), &needed);
    };
    while (with_patience(read) == FALSE) {
        const DWORD cause = GetLastError();
        if (cause == ERROR_NOT_SUPPORTED || cause == ERROR_INVALID_FUNCTION) return {};
        if (needed <= descriptor.size()) throw FileError("read", file, last_error());
        descriptor.resize(needed);
    }
    return descriptor;
}

bool is_protected(Descriptor& descriptor) {
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(descriptor.data(), &control, &revision);
    return (control & SE_DACL_PROTECTED) != 0;
}

bool is_wholly_inherited(Descriptor& descriptor) {
    BOOL present = FALSE;
    BOOL defaulted = FALSE;
    ACL* acl = nullptr;
    GetSecurityDescriptorDacl(descriptor.data(), &present, &acl, &defaulted);
    if (acl == nullptr) return true;
    void* entry = nullptr;
    for (DWORD i = 0; GetAce(acl, i, &entry) != FALSE; ++i) {
        if ((static_cast<const ACE_HEADER*>(entry)->AceFlags & INHERITED_ACE) == 0) return false;
    }
    return !is_protected(descriptor);
}

Descriptor writable_by_us(Descriptor descriptor) {
    std::wstring us = L"CURRENT_USER";
    EXPLICIT_ACCESS_W entry{};
    BuildExplicitAccessWithNameW(&entry, us.data(), FILE_ALL_ACCESS, SET_ACCESS, NO_INHERITANCE);
    PSECURITY_DESCRIPTOR built = nullptr;
    ULONG size = 0;
    if (BuildSecurityDescriptorW(nullptr, nullptr, 1, &entry, 0, nullptr, descriptor.data(), &size,
                                 &built) != ERROR_SUCCESS) {
        return descriptor;
    }
    Descriptor writable(size);
    std::memcpy(writable.data(), built, size);
    LocalFree(built);
    if (is_protected(descriptor)) {
        SetSecurityDescriptorControl(writable.data(), SE_DACL_PROTECTED, SE_DACL_PROTECTED);
    }
    return writable;
}

}  // namespace

std::vector<BYTE> access_like(const Path& model) {
    Descriptor descriptor = descriptor_of(model);
    if (descriptor.empty() || is_wholly_inherited(descriptor)) return {};
    // A read-only profile's history must still take the other games' rounds.
    return protection_of(model) == Protection::ReadOnly ? writable_by_us(descriptor) : descriptor;
}

}  // namespace hilo::platform
