#include "store/format/fields.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include <hilo/tally.hpp>

#include "store/format/json.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"
#include "text/split.hpp"

namespace hilo::store {
namespace {

/// Steps through the simplest JSON: integers, lists of them, and ASCII strings with no escapes.
class Scanner {
public:
    explicit Scanner(std::string_view line) : rest_(line) {}

    bool take(char symbol) {
        if (at_end() || rest_.front() != symbol) return false;
        rest_.remove_prefix(1);
        return true;
    }

    bool at_end() {
        take_while([](char c) { return c == ' ' || c == '\r'; });
        return rest_.empty();
    }

    std::optional<std::string_view> string() {
        if (!take('"')) return std::nullopt;
        const auto text =
            take_while([](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
        return take('"') ? std::optional(text) : std::nullopt;
    }

    std::optional<std::string_view> value() {
        const auto numeric = [](char c) { return (c >= '0' && c <= '9') || c == '-'; };
        if (take('[')) {
            const auto list =
                take_while([&](char c) { return numeric(c) || c == ',' || c == ' '; });
            return take(']') ? std::optional(list) : std::nullopt;
        }
        const auto number = take_while(numeric);
        return number.empty() ? string() : number;
    }

private:
    template <typename Predicate>
    std::string_view take_while(Predicate wanted) {
        const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, wanted));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
};

/// As the scanner would give it: 47.0 is "47", and [10, 3] is "10,3".
std::string simplest_spelling(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number()) return fmt::format("{}", value.get<double>());
    if (!value.is_array()) return value.dump();
    std::string list;
    for (const Json& item : value) list += (list.empty() ? "" : ",") + simplest_spelling(item);
    return list;
}

template <typename Integer>
Integer integer_between(Integer min, Integer max, std::string_view digits, std::string_view key) {
    if (const auto number = text::parse_integer(digits, min, max)) return *number;
    throw Malformed(fmt::format("\"{}\" is not a whole number from {} to {}", key, min, max));
}

Json parse_line(std::string_view line) {
    try {
        return parse_object(line);
    } catch (const Malformed&) {  // its cause would speak of "line 1"
        throw Malformed("it is cut off, or is not one JSON object");
    }
}

}  // namespace

// Nearly every line is as simple as hilo wrote it, and scanning one takes a fraction of the time
// that parsing does. With a million lines, a player would notice.
Fields::Fields(std::string_view line) {
    members_.reserve(12);
    if (!scan(line)) parse(line);
}

std::string_view Fields::text(std::string_view key) const {
    const auto has_key = [&](const auto& member) { return member.first == key; };
    const auto found = std::ranges::find_if(members_, has_key);
    if (found == members_.end()) throw Malformed(fmt::format("\"{}\" is missing", key));
    if (std::any_of(found + 1, members_.end(), has_key)) {
        throw Malformed(fmt::format("\"{}\" is there twice", key));
    }
    return found->second;
}

std::int64_t Fields::count(std::string_view key) const {
    return integer_between<std::int64_t>(0, Tally::limit, text(key), key);
}

int Fields::number(std::string_view key, Range range) const {
    return integer_between(range.min(), range.max(), text(key), key);
}

std::vector<int> Fields::numbers(std::string_view key, Range range) const {
    std::vector<int> list;
    for (const std::string_view item : text::split(text(key), ',')) {
        list.push_back(integer_between(range.min(), range.max(), text::trim(item), key));
    }
    return list;
}

bool Fields::scan(std::string_view line) {
    Scanner scanner(line);
    if (!scanner.take('{')) return false;
    do {
        const auto key = scanner.string();
        const auto value = key && scanner.take(':') ? scanner.value() : std::nullopt;
        if (!key || !value) return false;
        members_.emplace_back(*key, *value);
    } while (scanner.take(','));
    return scanner.take('}') && scanner.at_end();
}

void Fields::parse(std::string_view line) {
    members_.clear();
    const Json object = parse_line(line);
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        const std::string& kept_key = parsed_text_.emplace_front(key);
        members_.emplace_back(kept_key, parsed_text_.emplace_front(simplest_spelling(value)));
    }
}

}  // namespace hilo::store
