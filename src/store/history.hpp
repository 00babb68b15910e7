#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "store/error.hpp"
#include "store/round.hpp"

namespace hilo::store {

using RecordVisitor = std::function<void(const Record&)>;

/// `alice.history` for `alice.json`.
[[nodiscard]] Path history_folder(const Path& profile);

/// The rounds of one game, in a file that only grows. A missing file is an empty history, and a
/// record from a newer hilo is an `Error` wherever it is met.
class History {
public:
    History(const Path& profile, Game game);

    /// The last readable record. Reads no more of the file than it must.
    [[nodiscard]] std::optional<Record> last() const;

    /// Visits the latest `count` records, or all, oldest first. Returns how many lines of the whole
    /// file could not be read.
    [[nodiscard]] std::size_t read(std::optional<std::size_t> count,
                                   const RecordVisitor& visit) const;

    /// Puts the records on the disk, then runs `commit`. If either throws, the file is cut back,
    /// so that trying again is safe. The caller holds the `FolderLock`.
    void append(const std::vector<Record>& records, const std::function<void()>& commit) const;

private:
    Path path_;
    Game game_;
};

}  // namespace hilo::store
