#include "store/record.hpp"

#include <algorithm>

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include "store/json.hpp"
#include "store/lines.hpp"
#include "text/display.hpp"
#include "text/unicode.hpp"

namespace hilo::store {
namespace {

constexpr std::int64_t version = 1;

template <typename Kind>
const Kind* field_if(const Fields& fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &Fields::value_type::first);
    return found == fields.end() ? nullptr : std::get_if<Kind>(&found->second);
}

/// Also takes what other tools make of a UTC time, such as "2026-12-25 10:15:00.000+00:00".
std::chrono::sys_seconds parse_time(const Json& value) {
    using namespace std::chrono;
    const std::string_view time =
        value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
    const std::size_t zone = time.find_first_not_of(".0123456789", 19);
    if (zone == std::string::npos || (time.substr(zone) != "Z" && time.substr(zone) != "+00:00")) {
        throw Malformed("\"time\" is not a UTC time");
    }
    const auto part = [&](std::size_t at, std::size_t digits, unsigned min, unsigned max) {
        if (const auto number = text::parse_integer(time.substr(at, digits), min, max)) {
            return *number;
        }
        throw Malformed("\"time\" is not a UTC time");
    };
    const auto date = year(static_cast<int>(part(0, 4, 1970, 2999))) / month(part(5, 2, 1, 12)) /
                      day(part(8, 2, 1, 31));
    if (!date.ok()) throw Malformed("\"time\" is on a day that does not exist");
    return sys_days(date) + hours(part(11, 2, 0, 23)) + minutes(part(14, 2, 0, 59)) +
           seconds(part(17, 2, 0, 59));
}

Result parse_result(const Json& value) {
    const auto* word = value.get_ptr<const std::string*>();
    for (const Result result : {Result::Win, Result::Loss}) {
        if (word != nullptr && *word == name_of(result)) return result;
    }
    throw Malformed(R"("result" is neither "win" nor "loss")");
}

Value parse_field(const Json& object, std::string_view key) {
    const Json& value = member(object, key);
    if (const auto number = whole_number(value)) return *number;
    if (value.is_string()) return value.get<std::string>();
    std::vector<int> numbers;
    for (const Json& item : value) {
        const auto number = whole_number(item);
        if (number && std::in_range<int>(*number)) numbers.push_back(static_cast<int>(*number));
    }
    if (value.is_array() && numbers.size() == value.size()) return numbers;
    throw Malformed(fmt::format("\"{}\" has an impossible value", key));
}

Reading parse_object(const Json& object, const RecordFormat& format) {
    const auto count = [&](std::string_view key) { return as_count(key, member(object, key)); };
    const std::int64_t written_as = count("v");
    if (written_as > version) return NewerVersion{};
    if (written_as < version) throw Malformed("\"v\" is 0");

    Record record{parse_time(member(object, "time")),
                  {},
                  parse_result(member(object, "result")),
                  {count("wins"), count("losses"), count("streak"), count("bestStreak")}};
    for (const auto key : format.keys) record.fields.emplace_back(key, parse_field(object, key));
    format.check(record);
    return record;
}

/// Text stays text, in a spreadsheet as on a terminal.
std::string csv_text(std::string_view words) {
    std::string cell = text::printable(words);
    if (text::fold(cell).find_first_of("=+-@") == 0) cell.insert(0, "'");  // or it is a formula
    if (cell.find_first_of("\",;") == std::string::npos) return cell;
    return fmt::format("\"{}\"", fmt::join(text::split(cell, '"'), "\"\""));
}

std::string csv_cell(const Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
    if (const auto* word = std::get_if<std::string>(&value)) return csv_text(*word);
    return fmt::to_string(fmt::join(std::get<std::vector<int>>(value), " "));
}

}  // namespace

int Record::number(std::string_view key, Range range) const {
    const auto* found = field_if<std::int64_t>(fields, key);
    if (found != nullptr && *found >= range.min() && *found <= range.max()) {
        return static_cast<int>(*found);
    }
    throw Malformed(
        fmt::format("\"{}\" is not a whole number from {} to {}", key, range.min(), range.max()));
}

const std::vector<int>& Record::numbers(std::string_view key, Range range, Range count) const {
    const auto* found = field_if<std::vector<int>>(fields, key);
    if (found != nullptr && count.contains(static_cast<int>(found->size())) &&
        std::ranges::all_of(*found, [&](int number) { return range.contains(number); })) {
        return *found;
    }
    throw Malformed(fmt::format("\"{}\" is not a possible list of numbers", key));
}

const std::string& Record::word(std::string_view key) const {
    if (const auto* found = field_if<std::string>(fields, key)) return *found;
    throw Malformed(fmt::format("\"{}\" is not a word", key));
}

Reading parse_record(std::string_view line, const RecordFormat& format) {
    if (line.size() > max_line_size) return UnreadableLine{"it is longer than 64 KiB"};
    if (text::trim(line).empty()) return BlankLine{};

    // The parser would take a NUL for the end of its input.
    if (line.find('\0') != std::string_view::npos) {
        return UnreadableLine{"it has NUL bytes, as UTF-16 does"};
    }
    const Json object =
        Json::parse(line, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
    if (!object.is_object()) return UnreadableLine{"it is cut off, or is not one JSON object"};
    try {
        return parse_object(object, format);
    } catch (const Malformed& fault) {
        return UnreadableLine{fault.what()};
    }
}

Fields all_fields(const Record& record) {
    const std::tm utc = fmt::gmtime(record.time.time_since_epoch().count());
    Fields all{{"v", version}, {"time", fmt::format("{:%FT%TZ}", utc)}};
    all.insert(all.end(), record.fields.begin(), record.fields.end());
    all.insert(all.end(), {{"result", name_of(record.result)},
                           {"wins", record.tally.wins},
                           {"losses", record.tally.losses},
                           {"streak", record.tally.streak},
                           {"bestStreak", record.tally.best_streak}});
    return all;
}

Keys all_keys(const std::vector<const RecordFormat*>& formats) {
    Keys all{"v", "time"};
    for (const RecordFormat* format : formats) {
        for (const std::string_view key : format->keys) {
            if (std::ranges::count(all, key) == 0) all.push_back(key);
        }
    }
    all.insert(all.end(), {"result", "wins", "losses", "streak", "bestStreak"});
    return all;
}

std::string json_line(const Record& record) {
    return json_line(all_fields(record));
}

std::string json_line(const Fields& fields) {
    nlohmann::ordered_json object;
    for (const auto& [key, value] : fields) {
        nlohmann::ordered_json& slot = object[std::string(key)];
        std::visit([&](const auto& held) { slot = held; }, value);
    }
    return object.dump(-1, ' ', /*ensure_ascii=*/true) + '\n';  // so no control reaches a terminal
}

std::string csv_header(const Keys& columns) {
    return fmt::format("{}\n", fmt::join(columns, ","));
}

std::string csv_line(const Fields& fields, const Keys& columns) {
    std::string line;
    for (const std::string_view key : columns) {
        const auto field = std::ranges::find(fields, key, &Fields::value_type::first);
        if (field != fields.end()) line += csv_cell(field->second);
        line += ',';
    }
    line.back() = '\n';
    return line;
}

std::string name_of(Result result) {
    return result == Result::Win ? "win" : "loss";
}

}  // namespace hilo::store
