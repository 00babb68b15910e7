#include "store/history.hpp"

#include <fcntl.h>
#include <string>
#include <unistd.h>
#include <utility>

#include "store/disk/file.hpp"
#include "store/disk/lines.hpp"
#include "store/disk/rollback.hpp"
#include "store/format/record.hpp"

namespace hilo::store {
namespace {

std::variant<Record, NoRecord> parse_or_refuse(Line line, Game game, const Path& path) {
    auto parsed = parse_record(line.text, game);
    const auto* other = std::get_if<NoRecord>(&parsed);
    if (other != nullptr && *other == NoRecord::NewerVersion) {
        throw Error("A newer hilo wrote " + path.string() + ". Upgrade hilo to use this profile.");
    }
    return parsed;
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
        auto parsed = parse_or_refuse(line, game_, path_);
        if (auto* record = std::get_if<Record>(&parsed)) found = std::move(*record);
        return !found;
    });
    return found;
}

std::size_t History::read(std::optional<std::size_t> count, const RecordVisitor& visit) const {
    if (!is_taken(path_)) return 0;
    const File file(path_, O_RDONLY);

    std::size_t first_wanted = 0;
    if (count) {
        std::size_t missing = *count;
        first_wanted = file.size();
        read_lines_backwards(file, [&](Line line) {
            if (missing == 0) return false;
            if (std::holds_alternative<Record>(parse_or_refuse(line, game_, path_))) --missing;
            first_wanted = line.offset;
            return true;
        });
    }

    std::size_t unreadable = 0;
    read_lines(file, [&](Line line) {
        const auto parsed = parse_or_refuse(line, game_, path_);
        if (const auto* record = std::get_if<Record>(&parsed)) {
            if (line.offset >= first_wanted) visit(*record);
        } else if (std::get<NoRecord>(parsed) == NoRecord::Unreadable) {
            ++unreadable;
        }
    });
    return unreadable;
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
