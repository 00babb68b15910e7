#include "store/history.hpp"

#include <fcntl.h>
#include <string>
#include <unistd.h>

#include <fmt/core.h>

#include "store/disk/file.hpp"
#include "store/disk/lines.hpp"
#include "store/disk/rollback.hpp"
#include "store/format/malformed.hpp"
#include "store/format/record.hpp"

namespace hilo::store {
namespace {

/// A record, or why the line is none. A blank line has neither.
struct Reading {
    std::optional<Record> record;
    std::string fault{};
};

Reading read_line(Line line, Game game, const Path& path) {
    try {
        return {parse_record(line.text, game)};
    } catch (const Malformed& fault) {
        return {std::nullopt, fault.what()};
    } catch (const NewerVersion&) {
        throw Error("A newer hilo wrote " + path.string() + ". Upgrade hilo to use this profile.");
    }
}

}  // namespace

Path history_folder(const Path& profile) {
    return Path(profile).replace_extension(".history");
}

History::History(const Path& profile, Game game)
    : path_(history_folder(profile) / (game == Game::Guess ? "guess.jsonl" : "higher-lower.jsonl")),
      game_(game) {}

std::optional<Record> History::last() const {
    if (!is_taken(path_)) return std::nullopt;
    std::optional<Record> found;
    read_lines_backwards(File(path_, O_RDONLY), [&](Line line) {
        found = read_line(line, game_, path_).record;
        return !found;
    });
    return found;
}

Skipped History::read(std::optional<std::size_t> count, const RecordVisitor& visit) const {
    if (!is_taken(path_)) return {};
    const File file(path_, O_RDONLY);

    std::size_t first_wanted = 0;
    if (count) {
        std::size_t missing = *count;
        first_wanted = file.size();
        read_lines_backwards(file, [&](Line line) {
            if (missing == 0) return false;
            if (read_line(line, game_, path_).record) --missing;
            first_wanted = line.offset;
            return true;
        });
    }

    Skipped skipped;
    std::size_t number = 0;
    read_lines(file, [&](Line line) {
        ++number;
        const auto [record, fault] = read_line(line, game_, path_);
        if (record && line.offset >= first_wanted) visit(*record);
        if (!fault.empty() && ++skipped.count == 1) {
            skipped.first = fmt::format("line {} of {}: {}", number, path_.string(), fault);
        }
    });
    return skipped;
}

void History::append(const std::vector<Record>& records,
                     const std::function<void()>& commit) const {
    make_folders(path_.parent_path());
    const File file(path_, O_RDWR | O_APPEND | O_CREAT);
    if (file.size() == 0) sync_folder(path_.parent_path());

    const bool torn = file.size() > 0 && file.read(file.size() - 1, 1) != "\n";
    std::string lines = torn ? "\n" : "";
    for (const Record& record : records) lines += json_line(record) + '\n';

    Rollback cut_back([&file] {
        const auto old_size = static_cast<off_t>(file.size());
        if (ftruncate(file.descriptor(), old_size) == 0) fsync(file.descriptor());
    });
    file.write_durably(lines);
    commit();
    cut_back.cancel();
}

}  // namespace hilo::store
