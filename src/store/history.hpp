#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "store/errors.hpp"
#include "store/lines.hpp"
#include "store/record.hpp"

namespace hilo::store {

using RecordVisitor = std::function<void(const Record&)>;

/// What reading a history found wrong with it.
struct Flaws {
    /// Those that could not be read.
    std::int64_t skipped_lines = 0;
    /// Such as "line 3 of FILE: it is cut off".
    std::string first_skipped{};
    /// Whether any of them is more than a torn record, whose round was never shown as saved.
    bool lacks_results = false;
    /// For each history that is the only home of its totals, the first line at which they go
    /// back. Such as "line 6 of FILE".
    std::vector<std::string> breaks_in_totals{};

    Flaws& operator+=(const Flaws& later) {
        if (skipped_lines == 0) first_skipped = later.first_skipped;
        skipped_lines += later.skipped_lines;
        lacks_results = lacks_results || later.lacks_results;
        for (const std::string& place : later.breaks_in_totals) breaks_in_totals.push_back(place);
        return *this;
    }
};

/// `alice.history` for `alice.json`.
[[nodiscard]] Path history_folder(const Path& profile);

/// The rounds of one game, in a file that only grows. A missing file is an empty history, and a
/// record from a newer hilo is an `Error` wherever it is met. Whatever reads backwards gives up
/// after 256 KiB without a record.
class History {
public:
    struct End {
        std::optional<Record> last{};
        /// Where its line starts.
        std::size_t offset = 0;
        /// A message, unless the end is sound.
        std::optional<std::string> damage{};
    };

    struct Appended {
        /// Where the file ended before.
        std::size_t offset;
        /// Why it could be neither synced nor cut back. It is whole, so it counts all the same.
        std::optional<std::string> problem{};
    };

    /// With an `end`, the file is read as if it ended at that offset.
    History(const Path& profile, const RecordFormat& format, std::optional<std::size_t> end = {});

    /// The last record, and whether what follows it is damage.
    [[nodiscard]] End read_end() const;

    /// Visits records newest first, for as long as `visit` returns true.
    void look_back(const BackwardVisitor& visit) const;

    /// Visits the latest `count` records, or all, oldest first.
    [[nodiscard]] Flaws read(std::optional<std::size_t> count, const RecordVisitor& visit) const;

    /// The caller holds the `FolderLock`.
    void cut_at(std::size_t offset) const;

    /// Puts a record on the disk. If that fails, it cuts the file back and throws, so that trying
    /// again is safe. The caller holds the `FolderLock`.
    [[nodiscard]] Appended append(const Record& record) const;

private:
    [[nodiscard]] bool exists() const;
    [[nodiscard]] Reading parse(std::string_view line) const;
    /// Visits lines newest first, for as long as `visit` returns true. Returns where it stopped.
    std::size_t walk_back(const platform::File& file,
                          const std::function<bool(Line, Reading)>& visit) const;

    /// A new history gets its permissions.
    Path profile_;
    Path path_;
    const RecordFormat* format_;
    std::optional<std::size_t> end_;
};

}  // namespace hilo::store
