#include "store/format/record.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include <fmt/ranges.h>

#include "store/disk/lines.hpp"
#include "store/format/fields.hpp"
#include "store/format/malformed.hpp"
#include "text/characters.hpp"

namespace hilo::store {
namespace {

constexpr int version = 1;

template <typename Enum>
Enum either(Enum first, Enum second, const Fields& fields, std::string_view key) {
    const std::string_view name = fields.text(key);
    if (name == name_of(first)) return first;
    if (name == name_of(second)) return second;
    throw Malformed(
        fmt::format(R"("{}" is neither "{}" nor "{}")", key, name_of(first), name_of(second)));
}

/// Also takes what other tools make of a UTC time, such as "2026-12-25 10:15:00.000+00:00".
std::string read_time(std::string_view time) {
    constexpr std::string_view shape = "0000-00-00T00:00:00";
    std::string clean(time.substr(0, shape.size()));
    std::ranges::replace(clean, ' ', 'T');
    const auto fits = [](char c, char like) {
        return like == '0' ? c >= '0' && c <= '9' : c == like;
    };
    const std::size_t zone =
        std::min(time.find_first_not_of(".0123456789", shape.size()), time.size());
    const bool utc = time.substr(zone) == "Z" || time.substr(zone) == "+00:00";
    if (!utc || !std::ranges::equal(clean, shape, fits)) {
        throw Malformed("\"time\" is not a UTC time");
    }
    return std::move(clean) + 'Z';
}

Round read_call(const Fields& fields, Result result) {
    return CallOutcome{.previous = fields.number("previous", HigherOrLowerGame::range),
                       .call = either(Call::Higher, Call::Lower, fields, "guess"),
                       .next = fields.number("next", HigherOrLowerGame::range),
                       .result = result};
}

Round read_guesses(const Fields& fields, Result result) {
    constexpr Range any(-Range::limit, Range::limit);
    const int min = fields.number("min", any);
    const Range range(min, fields.number("max", Range(min, Range::limit)));
    const Attempts attempts(fields.number("attempts", Range(1, Attempts::limit)));
    std::vector<int> guesses = fields.numbers("guesses", any);
    if (std::ssize(guesses) > Attempts::limit) throw Malformed("it has over 64 guesses");
    return GuessRound{{range, attempts}, fields.number("secret", any), std::move(guesses), result};
}

}  // namespace

std::optional<Record> parse_record(std::string_view line, Game game) {
    if (line.size() > max_line_size) throw Malformed("it is longer than 64 KiB");
    if (!line.starts_with('{') && text::trim(line).empty()) return std::nullopt;

    const Fields fields(line);
    const std::int64_t written_as = fields.count("v");
    if (written_as > version) throw NewerVersion();
    if (written_as < version) throw Malformed("\"v\" is 0");
    const Result result = either(Result::Win, Result::Loss, fields, "result");
    return Record{read_time(fields.text("time")),
                  game == Game::Guess ? read_guesses(fields, result) : read_call(fields, result),
                  {fields.count("wins"), fields.count("losses"), fields.count("streak"),
                   fields.count("bestStreak")}};
}

std::string json_line(const Record& record) {
    std::string round;
    if (const auto* call = std::get_if<CallOutcome>(&record.round)) {
        round = fmt::format(R"("previous":{},"next":{},"guess":"{}")", call->previous, call->next,
                            name_of(call->call));
    } else {
        const auto& [challenge, secret, guesses, result] = std::get<GuessRound>(record.round);
        round = fmt::format(R"("min":{},"max":{},"attempts":{},"secret":{},"guesses":[{}])",
                            challenge.range.min(), challenge.range.max(),
                            challenge.attempts.count(), secret, fmt::join(guesses, ","));
    }
    const auto& [wins, losses, streak, best_streak] = record.tally;
    return fmt::format(R"({{"v":{},"time":"{}",{},"result":"{}",)"
                       R"("wins":{},"losses":{},"streak":{},"bestStreak":{}}})",
                       version, record.time, round, name_of(result_of(record.round)), wins, losses,
                       streak, best_streak);
}

std::string csv_line(const Record& record) {
    std::string round;
    if (const auto* call = std::get_if<CallOutcome>(&record.round)) {
        round = fmt::format("{},{},{}", call->previous, call->next, name_of(call->call));
    } else {
        const auto& [challenge, secret, guesses, result] = std::get<GuessRound>(record.round);
        round = fmt::format("{},{},{},{},{}", challenge.range.min(), challenge.range.max(),
                            challenge.attempts.count(), secret, fmt::join(guesses, " "));
    }
    const auto& [wins, losses, streak, best_streak] = record.tally;
    return fmt::format("{},{},{},{},{},{},{},{}", version, record.time, round,
                       name_of(result_of(record.round)), wins, losses, streak, best_streak);
}

std::string csv_header(Game game) {
    return fmt::format(
        "v,time,{},result,wins,losses,streak,bestStreak",
        game == Game::Guess ? "min,max,attempts,secret,guesses" : "previous,next,guess");
}

std::string_view name_of(Call call) {
    return call == Call::Higher ? "higher" : "lower";
}

std::string_view name_of(Result result) {
    return result == Result::Win ? "win" : "loss";
}

std::string current_time() {
    const std::time_t now = std::time(nullptr);
    std::tm utc{};
    gmtime_r(&now, &utc);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &utc)};
}

}  // namespace hilo::store
