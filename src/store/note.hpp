#pragma once

#include <string>

#include "store/errors.hpp"
#include "store/record.hpp"

namespace hilo::store {

/// What a game has to remember of rounds that are not finished: some text beside its history,
/// which the store does not look into.
class Note {
public:
    Note(const Path& profile, const RecordFormat& format);

    /// Empty if there is no such file, or it cannot be read.
    [[nodiscard]] std::string read() const;

    /// All or nothing, and durable. An empty note has no file. The caller holds the `FolderLock`.
    void apply(const NoteChange& change) const;

private:
    Path path_;
};

}  // namespace hilo::store
