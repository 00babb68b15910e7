// Files in their clean form, written out so that no test depends on hilo's own writers.
#pragma once

#include <algorithm>
#include <ctime>
#include <string>

namespace hilo::test {

inline std::string profile_text(const std::string& nickname, long wins = 0, long losses = 0,
                                long best_streak = 0) {
    return "{\n  \"nickname\": \"" + nickname + "\",\n  \"wins\": " + std::to_string(wins) +
           ",\n  \"losses\": " + std::to_string(losses) +
           ",\n  \"bestStreak\": " + std::to_string(best_streak) + "\n}\n";
}

inline const std::string call_line =
    R"({"v":1,"time":"2026-12-25T10:15:00Z","previous":47,"next":61,"guess":"higher",)"
    R"("result":"win","wins":26,"losses":12,"streak":4,"bestStreak":8})";

inline const std::string guess_line =
    R"({"v":1,"time":"2026-12-25T10:16:00Z","min":1,"max":10,"attempts":3,"secret":4,)"
    R"("guesses":[10,3,5],"result":"loss","wins":2,"losses":1,"streak":0,"bestStreak":2})";

/// Throws if there is no `from` to replace.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

/// A path from any system, as POSIX spells it.
inline std::string with_slashes(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return path;
}

/// A time zone in which it is about noon, so that no test runs across midnight.
inline std::string zone_at_noon() {
    return "NOON" + std::to_string(std::time(nullptr) / 3600 % 24 - 12);
}

inline std::string times(int count, const std::string& text) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

inline int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

}  // namespace hilo::test
