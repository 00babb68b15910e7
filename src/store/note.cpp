#include "store/note.hpp"

#include "store/history.hpp"
#include "store/safe_writes.hpp"

namespace hilo::store {

Note::Note(const Path& profile, const RecordFormat& format)
    : path_(history_folder(profile) / (std::string(format.name) + ".unfinished")) {}

std::string Note::read() const {
    constexpr std::size_t max_size = 4096;
    try {
        if (platform::kind_of(path_) != platform::Kind::Regular) return "";
        return platform::File(path_, platform::File::Mode::Read).read(0, max_size);
    } catch (const platform::FileError&) {
        return "";
    }
}

void Note::apply(const NoteChange& change) const {
    const std::string old = read();
    const std::string changed = change(old);
    if (changed == old) return;
    if (changed.empty()) {
        platform::delete_file(path_);
    } else {
        if (old.empty()) platform::discard_file(path_);  // it may be there, but unreadable
        make_folders(path_.parent_path());
        replace_file(path_, changed);
    }
}

}  // namespace hilo::store
