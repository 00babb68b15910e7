// Usage: bare_save ROUNDS, in a data folder that has a history.
// The system calls that a durable save cannot do without, and no other work.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <string_view>
#include <sys/file.h>
#include <unistd.h>

namespace {

template <typename Result>
Result checked(Result result) {
    if (result < 0) {
        std::perror("bare_save");
        std::exit(1);
    }
    return result;
}

/// Writes the profile and the last record again.
void save() {
    const int lock = checked(open(".hilo.lock", O_RDWR | O_CREAT, 0666));
    checked(flock(lock, LOCK_EX));

    std::array<char, 4096> profile{};
    const int old = checked(open("player.json", O_RDONLY));
    const auto size = static_cast<std::size_t>(checked(read(old, profile.data(), profile.size())));
    close(old);

    std::array<char, 4096> tail{};
    const int history = checked(open("player.history/higher-lower.jsonl", O_RDWR | O_APPEND));
    checked(pread(history, tail.data(), tail.size(), lseek(history, 0, SEEK_END) - 4096));
    std::string_view record(tail.data(), tail.size());
    record.remove_prefix(record.rfind('{'));

    const int temporary = checked(open(".player.json.tmp", O_WRONLY | O_CREAT | O_EXCL, 0666));
    checked(write(temporary, profile.data(), size));
    checked(fsync(temporary));
    close(temporary);

    checked(write(history, record.data(), record.size()));
    checked(fsync(history));
    close(history);

    checked(std::rename(".player.json.tmp", "player.json"));
    const int folder = checked(open(".", O_RDONLY | O_DIRECTORY));
    checked(fsync(folder));
    close(folder);
    close(lock);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    for (long rounds = std::strtol(argv[1], nullptr, 10); rounds > 0; --rounds) save();
}
