// One round as the store keeps it, and as a line of JSON or CSV.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <hilo/range.hpp>
#include <hilo/tally.hpp>

namespace hilo::store {

using Value = std::variant<std::int64_t, std::string, std::vector<int>>;

/// What a game records about a round. The store keeps it, but does not look into it.
using Fields = std::vector<std::pair<std::string_view, Value>>;
using Keys = std::vector<std::string_view>;

struct Record {
    std::chrono::sys_seconds time;
    Fields fields;
    Result result;
    /// The totals after this round.
    Tally tally{};

    // These throw `Malformed` for a field of another kind, or out of range.
    [[nodiscard]] int number(std::string_view key, Range range) const;
    [[nodiscard]] const std::vector<int>& numbers(std::string_view key, Range range,
                                                  Range count) const;
    [[nodiscard]] const std::string& word(std::string_view key) const;

    bool operator==(const Record&) const = default;
};

/// Where a player stands in one game.
struct Standing {
    Tally tally{};
    /// Whether the last round raised the best streak.
    bool new_best_streak = false;
    std::optional<Record> last{};
};

/// Returns whether it wants the record before this one too.
using BackwardVisitor = std::function<bool(const Record&)>;
/// Shows a visitor a game's records, newest first.
using LookBack = std::function<void(const BackwardVisitor&)>;

/// From a file's text to what it should become. It runs under the lock, on whatever is on the
/// disk by then, and may run more than once.
using TextChange = std::function<std::string(std::string_view text)>;

/// All that the store knows of a game.
struct RecordFormat {
    /// Where the wins and losses are kept: the profile has room for one game's.
    enum class Totals { InProfile, InHistoryOnly };

    /// Of the history's file, without ".jsonl".
    std::string_view name;
    /// Of the fields, in their order.
    Keys keys;
    /// Throws `Malformed` unless the fields make a round. It must let no free text through, since
    /// words are written to CSV as they are.
    void (*check)(const Record&);
    Totals totals = Totals::InHistoryOnly;

    // Only for a game whose rounds are saved move by move, and may be played in two windows.
    /// Runs under the lock, as a round is saved, and may set fields that follow from the `earlier`
    /// records. False if they have this round already.
    bool (*admit)(Record&, const LookBack& earlier) = nullptr;
    /// What is left of the text of its unfinished rounds once this round is saved.
    std::string (*unfinished_after)(const Record&, std::string_view text) = nullptr;
};

/// What a line can be instead of a record.
struct BlankLine {};
struct NewerVersion {};
struct UnreadableLine {
    std::string cause;
};
using Reading = std::variant<Record, BlankLine, NewerVersion, UnreadableLine>;

[[nodiscard]] Reading parse_record(std::string_view line, const RecordFormat& format);

/// The game's fields between those that every record has.
[[nodiscard]] Fields all_fields(const Record& record);
/// The keys of `all_fields` in any of these games, each once.
[[nodiscard]] Keys all_keys(const std::vector<const RecordFormat*>& formats);

// Each with its newline. A cell of CSV is empty if there is no field of its column's key.
[[nodiscard]] std::string json_line(const Record& record);
[[nodiscard]] std::string json_line(const Fields& fields);
[[nodiscard]] std::string csv_header(const Keys& columns);
[[nodiscard]] std::string csv_line(const Fields& fields, const Keys& columns);

[[nodiscard]] std::string name_of(Result result);

}  // namespace hilo::store
