#include "store/safe_writes.hpp"

#include <string>

namespace hilo::store {

using platform::File;
using platform::Kind;
using platform::kind_of;

namespace {

/// Always the same name, so that crashes cannot pile up temporary files.
Path temporary_for(const Path& file, Replacement::Purpose purpose) {
    const char* suffix = purpose == Replacement::Purpose::Round ? ".tmp" : ".new";
    return file.parent_path() / platform::path_from("." + file.filename().string() + suffix);
}

/// The file or folder that a path really is. For a link that leads nowhere, that is the link.
Path target_of(const Path& path) {
    return kind_of(path) == Kind::DeadLink ? path : platform::real_path(path);
}

}  // namespace

Replacement::Replacement(const Path& file, Purpose purpose)
    : purpose_(purpose),
      replaces_a_file_(kind_of(file) == Kind::Regular),
      target_(replaces_a_file_ ? platform::real_path(file) : file),
      temporary_(temporary_for(target_, purpose)) {}

Replacement::~Replacement() {
    if (discards_temporary_) platform::discard_file(temporary_);
}

void Replacement::prepare(std::string_view contents, const Path& model) const {
    require_writable(target_);
    platform::discard_file(temporary_);
    const File file(temporary_, File::Mode::Create, replaces_a_file_ ? target_ : model);
    file.append(contents);
    file.sync();
}

void Replacement::commit() {
    // By now a round is in the history. If the move fails, the file stays to show it uncommitted.
    discards_temporary_ = purpose_ != Purpose::Round;
    platform::move_file(temporary_, target_);
    discards_temporary_ = false;
}

void Replacement::sync() const {
    platform::sync_folder(target_.parent_path());
}

Path Replacement::sign_of_save(const Path& file) {
    return temporary_for(file, Purpose::Round);
}

bool Replacement::has_interrupted_save(const Path& file) {
    return is_taken(sign_of_save(platform::real_path(file)));
}

void require_writable(const Path& file) {
    if (kind_of(file) != Kind::Regular) return;
    switch (platform::protection_of(file)) {
        case platform::Protection::None: return;
        case platform::Protection::ReadOnly:
            throw Error(file.string() + " is read-only. Check its permissions.");
        case platform::Protection::AnothersInStickyFolder:
            throw Error(file.string() +
                        " is another account's, and in a sticky folder only that account may "
                        "change it.");
    }
}

void replace_file(const Path& file, std::string_view contents, const Path& model) {
    Replacement replacement(file);
    replacement.prepare(contents, model);
    replacement.commit();
    replacement.sync();
}

void move_durably(const std::vector<Move>& moves) {
    std::vector<Move> ways_back;
    try {
        for (const auto& [from, to] : moves) {
            if (!is_taken(from)) continue;
            const Path target = target_of(from);
            platform::move_file(from, to);
            ways_back.insert(ways_back.begin(), {to, from});
            // If the target is still there, what moved was a link, and it must keep that target.
            if (is_taken(target) && target_of(to) != target) {
                throw Error(from.string() + " is a link that would lose its target as " +
                            to.string() + ". Give the link an absolute target.");
            }
            platform::sync_folder(to.parent_path());
        }
    } catch (const std::runtime_error&) {
        for (const auto& [from, to] : ways_back) platform::move_file(from, to);
        throw;
    }
}

void copy_durably(const Path& from, const Path& to) {
    constexpr std::size_t block_size = 65536;
    const File original(from, File::Mode::Read);
    const File copy(to, File::Mode::Create, from);
    for (std::size_t offset = 0; offset < original.size(); offset += block_size) {
        copy.append(original.read(offset, block_size));
    }
    copy.sync();
    platform::sync_folder(to.parent_path());
}

void make_folders(const Path& folder, const Path& model) {
    if (is_taken(folder)) return;
    if (folder.has_relative_path()) make_folders(folder.parent_path());
    platform::make_folder(folder, model);
    platform::sync_folder(folder.parent_path());
}

bool is_taken(const Path& path) {
    return kind_of(path) != Kind::Missing;
}

Path free_name(const Path& stem, std::string_view suffix) {
    for (int number = 1;; ++number) {
        Path name = stem;
        if (number > 1) name += "-" + std::to_string(number);
        name += suffix;
        if (!is_taken(name)) return name;
    }
}

}  // namespace hilo::store
