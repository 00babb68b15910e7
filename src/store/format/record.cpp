#include "store/format/record.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/format.h>

#include "store/disk/lines.hpp"
#include "store/format/json.hpp"
#include "text/characters.hpp"

namespace hilo::store {
namespace {

constexpr int version = 1;

int number_in(Range range, const Json& value) {
    return static_cast<int>(whole_number(value, range.min(), range.max()));
}

template <typename Enum>
Enum either(Enum first, Enum second, const Json& value) {
    const auto& name = value.get_ref<const std::string&>();
    if (name == name_of(first)) return first;
    if (name == name_of(second)) return second;
    throw Malformed("an unknown word");
}

/// Also takes what other tools make of a UTC time, such as "2026-12-25 10:15:00.000+00:00".
std::string read_time(const Json& value) {
    constexpr std::string_view shape = "0000-00-00T00:00:00";
    const std::string_view time = value.get_ref<const std::string&>();
    std::string clean(time.substr(0, shape.size()));
    std::ranges::replace(clean, ' ', 'T');
    const auto fits = [](char c, char like) {
        return like == '0' ? c >= '0' && c <= '9' : c == like;
    };
    const std::size_t zone =
        std::min(time.find_first_not_of(".0123456789", shape.size()), time.size());
    const bool utc = time.substr(zone) == "Z" || time.substr(zone) == "+00:00";
    if (!utc || !std::ranges::equal(clean, shape, fits)) throw Malformed("not a UTC time");
    return clean + 'Z';
}

Round read_call(const Json& object, Result result) {
    return CallOutcome{.previous = number_in(HigherOrLowerGame::range, object.at("previous")),
                       .call = either(Call::Higher, Call::Lower, object.at("guess")),
                       .next = number_in(HigherOrLowerGame::range, object.at("next")),
                       .result = result};
}

Round read_guesses(const Json& object, Result result) {
    constexpr Range any(-Range::limit, Range::limit);
    const int min = number_in(any, object.at("min"));
    const Range range(min, number_in(Range(min, Range::limit), object.at("max")));
    const Attempts attempts(number_in(Range(1, Attempts::limit), object.at("attempts")));

    std::vector<int> guesses;
    for (const Json& guess : object.at("guesses").get_ref<const Json::array_t&>()) {
        guesses.push_back(number_in(any, guess));
    }
    if (guesses.empty() || std::ssize(guesses) > Attempts::limit) throw Malformed("not a game");
    return GuessRound{{range, attempts}, number_in(any, object.at("secret")), guesses, result};
}

Record read_record(const Json& object, Game game) {
    const auto count = [&](const char* key) {
        return whole_number(object.at(key), 0, Tally::limit);
    };
    const Result result = either(Result::Win, Result::Loss, object.at("result"));
    return {read_time(object.at("time")),
            game == Game::Guess ? read_guesses(object, result) : read_call(object, result),
            {count("wins"), count("losses"), count("streak"), count("bestStreak")}};
}

}  // namespace

std::variant<Record, NoRecord> parse_record(std::string_view line, Game game) {
    if (line.size() > max_line_size) return NoRecord::Unreadable;
    if (!line.starts_with('{') && text::trim(line).empty()) return NoRecord::Blank;
    try {
        const Json object = parse_object(line);
        if (whole_number(object.at("v"), version, Tally::limit) > version)
            return NoRecord::NewerVersion;
        return read_record(object, game);
    } catch (const Malformed&) {
        return NoRecord::Unreadable;
    } catch (const Json::exception&) {  // a key is missing or has the wrong type
        return NoRecord::Unreadable;
    }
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
