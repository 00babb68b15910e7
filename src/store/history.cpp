#include "store/history.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "store/safe_writes.hpp"
#include "text/unicode.hpp"

namespace hilo::store {

using platform::File;

namespace {

constexpr std::size_t most_bytes_without_a_record = std::size_t{256} * 1024;

/// What a crash leaves of a record: its start, or the zeros of a power cut, with no closing brace.
bool is_torn_record(std::string_view line) {
    if (line.size() > max_line_size) return false;
    const std::string_view rest = text::trim(line);  // an editor may have added a byte order mark
    const bool starts_well = rest.starts_with('{') || rest.starts_with('\0');
    return starts_well && rest.find('}') == std::string_view::npos;
}

struct BadLine {
    std::string cause;
    bool torn;
};

/// The rule for a history's end: the last record is followed by nothing, or by one torn record.
bool is_sound_end(const std::vector<BadLine>& after_last_record) {
    return after_last_record.empty() ||
           (after_last_record.size() == 1 && after_last_record.front().torn);
}

/// Totals that leap ahead do not count: a line was skipped there, or removed.
bool totals_go_back(const Tally& before, const Record& record) {
    const Tally least = before.after(record.result);
    return record.tally.wins < least.wins || record.tally.losses < least.losses;
}

/// False if the record stays in the file.
bool cut_back(const File& file, std::size_t size) {
    try {
        file.truncate(size);
        file.sync();
        return true;
    } catch (const platform::FileError&) {
        return file.size() == size;
    }
}

}  // namespace

Path history_folder(const Path& profile) {
    return Path(profile).replace_extension(".history");
}

History::History(const Path& profile, const RecordFormat& format, std::optional<std::size_t> end)
    : profile_(profile),
      path_(history_folder(profile) / (std::string(format.name) + ".jsonl")),
      format_(&format),
      end_(end) {}

History::End History::read_end() const {
    End end;
    if (!exists()) return end;
    std::vector<BadLine> after_last_record;
    end.offset = walk_back(File(path_, File::Mode::Read), [&](Line line, Reading reading) {
        const auto* unreadable = std::get_if<UnreadableLine>(&reading);
        if (unreadable != nullptr && is_sound_end(after_last_record)) {
            after_last_record.push_back({unreadable->cause, is_torn_record(line.text)});
        }
        if (auto* record = std::get_if<Record>(&reading)) end.last = std::move(*record);
        return !end.last;
    });
    if (!end.last && end.offset > 0 && is_sound_end(after_last_record)) {
        after_last_record.push_back({"the last 256 KiB hold no record", false});
    }
    if (!is_sound_end(after_last_record)) {
        end.damage = fmt::format(
            "A line at the end of {} cannot be read: {}. Mend the file, with one record to a "
            "line in UTF-8, or move it away.",
            path_.string(), after_last_record.back().cause);
    }
    return end;
}

void History::look_back(const BackwardVisitor& visit) const {
    if (!exists()) return;
    walk_back(File(path_, File::Mode::Read), [&](Line, const Reading& reading) {
        const auto* record = std::get_if<Record>(&reading);
        return record == nullptr || visit(*record);
    });
}

Flaws History::read(std::optional<std::size_t> count, const RecordVisitor& visit) const {
    if (!exists() || count == 0U) return {};
    const File file(path_, File::Mode::Read);
    const std::size_t end = end_.value_or(file.size());
    std::size_t missing = count.value_or(0);
    const auto wants_more = [&](Line, const Reading& reading) {
        if (std::holds_alternative<Record>(reading)) --missing;
        return missing > 0;
    };
    const std::size_t start = count ? walk_back(file, wants_more) : 0;

    Flaws flaws;
    std::size_t number = 0;
    const auto this_line = [&] {
        const std::string line =
            start == 0 ? fmt::format("line {}", number) : "a line near the end";
        return line + " of " + path_.string();
    };
    const bool holds_totals = format_->totals == RecordFormat::Totals::InHistoryOnly;
    std::optional<Tally> totals;
    bool follows_skipped_line = false;  // a crash tears one record, not several in a row
    read_lines(file, start, end, [&](Line line) {
        ++number;
        const Reading reading = parse(line.text);
        if (const auto* record = std::get_if<Record>(&reading)) {
            if (totals && flaws.breaks_in_totals.empty() && totals_go_back(*totals, *record)) {
                flaws.breaks_in_totals.push_back(this_line());
            }
            if (holds_totals) totals = record->tally;
            visit(*record);
        } else if (const auto* unreadable = std::get_if<UnreadableLine>(&reading)) {
            if (follows_skipped_line || !is_torn_record(line.text)) flaws.lacks_results = true;
            if (++flaws.skipped_lines == 1) {
                flaws.first_skipped = this_line() + ": " + unreadable->cause;
            }
        }
        follows_skipped_line = std::holds_alternative<UnreadableLine>(reading);
    });
    return flaws;
}

void History::cut_at(std::size_t offset) const {
    const File file(path_, File::Mode::Append);
    file.truncate(offset);
    file.sync();
}

History::Appended History::append(const Record& record) const {
    make_folders(path_.parent_path(), profile_);
    const File file(path_, File::Mode::Append, profile_);
    const std::size_t old_size = file.size();
    if (old_size == 0) platform::sync_folder(path_.parent_path());

    const bool torn = old_size > 0 && file.read(old_size - 1, 1) != "\n";
    const std::string line = (torn ? "\n" : "") + json_line(record);
    try {
        file.append(line);
        file.sync();
    } catch (const platform::FileError& error) {
        // A record is whole even without its newline.
        if (cut_back(file, old_size) || file.size() + 1 < old_size + line.size()) throw;
        return {old_size, error.what()};
    }
    return {old_size};
}

std::size_t History::walk_back(const File& file,
                               const std::function<bool(Line, Reading)>& visit) const {
    const auto limit_before = [](std::size_t offset) {
        return offset - std::min(offset, most_bytes_without_a_record);
    };
    const std::size_t end = end_.value_or(file.size());
    std::size_t limit = limit_before(end);
    LinesBackwards lines(file, end);
    while (const auto line = lines.previous(limit)) {
        Reading reading = parse(line->text);
        if (std::holds_alternative<Record>(reading)) limit = limit_before(line->offset);
        if (!visit(*line, std::move(reading)) || line->offset == 0) return line->offset;
    }
    return limit;
}

bool History::exists() const {
    const platform::Kind kind = platform::kind_of_target(path_);
    if (kind == platform::Kind::Missing) return false;
    if (kind == platform::Kind::Regular) return true;
    throw Error(path_.string() + " is not a regular file. Move it out of the way.");
}

Reading History::parse(std::string_view line) const {
    Reading reading = parse_record(line, *format_);
    if (std::holds_alternative<NewerVersion>(reading)) {
        throw Error("A newer hilo wrote " + path_.string() + ". Upgrade hilo to use this profile.");
    }
    return reading;
}

}  // namespace hilo::store
