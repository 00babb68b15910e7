#include "store/profile.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "store/json.hpp"
#include "text/unicode.hpp"

namespace hilo::store {
namespace {

/// From the clean spelling of each of the profile's own keys to its spelling in the file.
using Spellings = std::map<std::string, std::string>;

std::optional<std::string> own_key(std::string_view spelling) {
    std::string key = text::fold(spelling);
    if (key == "nickname" || key == "wins" || key == "losses") return key;
    if (key == "beststreak" || key == "best_streak") return "bestStreak";
    return std::nullopt;
}

std::string on_line(std::string_view contents, std::size_t offset) {
    return fmt::format(" on line {}", 1 + std::ranges::count(contents.substr(0, offset), '\n'));
}

/// `offset` is where the parser gave up.
std::string describe_syntax_error(std::string_view contents, std::size_t offset) {
    const std::size_t before = contents.substr(0, offset).find_last_not_of(" \t\r\n");
    if (offset >= contents.size()) return "it ends too early" + on_line(contents, before);
    const bool after_comma = before != std::string_view::npos && contents[before] == ',';
    if (after_comma && (contents[offset] == '}' || contents[offset] == ']')) {
        return "a comma too many" + on_line(contents, before);
    }
    return "a mistake" + on_line(contents, offset) + ", or a missing comma or quote just before";
}

/// Also checks the syntax and the depth. It drops each value at its end. Keeping them takes
/// quadratic time, and one that is dropped at its start gets no callbacks inside.
Spellings find_own_keys(std::string_view contents) {
    using Event = Json::parse_event_t;
    Spellings spellings;
    const auto inspect = [&](int depth, Event event, const Json& value) {
        const bool opens = event == Event::object_start || event == Event::array_start;
        if (opens && depth >= 32) throw Malformed("brackets are nested more than 32 deep");
        if (event == Event::key && depth == 1) {
            const auto key = own_key(value.get<std::string>());
            if (key && !spellings.emplace(*key, value).second) {
                throw Malformed('"' + *key + "\" is there twice");
            }
        }
        return opens || event == Event::key;
    };
    try {
        std::ignore = Json::parse(contents, inspect, true, /*ignore_comments=*/true);
    } catch (const Json::parse_error& error) {
        throw Malformed(describe_syntax_error(contents, error.byte - 1));
    } catch (const Json::out_of_range&) {
        throw Malformed("a number in it is too large");
    }
    return spellings;
}

std::string read_up_to_limit(const Path& file) {
    const platform::File opened(file, platform::File::Mode::Read);
    return opened.read(0, std::min(opened.size(), max_profile_size + 1));
}

}  // namespace

Profile parse_profile(std::string_view bytes) {
    if (bytes.size() > max_profile_size) throw Malformed("it is larger than 1 MiB");
    const auto contents = text::to_utf8(bytes);
    if (!contents) throw Malformed("it starts like UTF-16, but is not");
    if (const auto offset = text::find_non_text(*contents)) {
        throw Malformed("bytes that are not text" + on_line(*contents, *offset) +
                        " (the encoding should be UTF-8)");
    }
    if (text::trim(*contents).empty()) throw Malformed("it is empty");

    const Spellings spellings = find_own_keys(*contents);
    Json others = Json::parse(*contents, nullptr, true, /*ignore_comments=*/true);
    if (!others.is_object()) throw Malformed("it is not one object between { and }");
    Json own;
    for (const auto& [key, spelling] : spellings) {
        own[key] = std::move(others[spelling]);
        others.erase(spelling);
    }
    const auto count = [&](const char* key) { return as_count(key, member(own, key)); };
    const Json& nickname = member(own, "nickname");
    if (!nickname.is_string()) throw Malformed("\"nickname\" is not text in double quotes");
    return {nickname.get<std::string>(),
            {.wins = count("wins"), .losses = count("losses"), .best_streak = count("bestStreak")},
            others.empty() ? nullptr : std::make_shared<const Json>(std::move(others))};
}

std::string format_profile(const Profile& profile) {
    const nlohmann::ordered_json own{{"nickname", profile.nickname},
                                     {"wins", profile.tally.wins},
                                     {"losses", profile.tally.losses},
                                     {"bestStreak", profile.tally.best_streak}};
    // Indented if that fits, and otherwise compact.
    for (const int indent : {2, -1}) {
        std::string contents = own.dump(indent);
        if (profile.other_keys) {
            // Joined as text, because an ordered_json takes quadratic time to add many keys.
            contents.erase(contents.find_last_not_of("\n}") + 1);
            contents += ',' + profile.other_keys->dump(indent).substr(1);
        }
        if (indent > 0) contents += '\n';
        if (contents.size() <= max_profile_size) return contents;
    }
    throw Error("The profile would grow past 1 MiB. Remove some of the keys added to it.");
}

bool is_foreign(const Path& file) {
    if (platform::kind_of(file) != platform::Kind::Regular) return false;
    try {
        return find_own_keys(text::to_utf8(read_up_to_limit(file)).value_or("")).empty();
    } catch (const std::runtime_error&) {
        return false;  // it may be a damaged profile, and loading it will say so
    }
}

Profile load_profile(const Path& file) {
    using platform::Kind;
    const Kind kind = platform::kind_of_target(file);
    if (kind == Kind::Missing) {
        throw Error(file.string() +
                    R"( was deleted or moved. Put it back, or use "hilo profiles restore".)");
    }
    if (kind != Kind::Regular) throw DamagedProfile(file, "it is not a regular file");
    try {
        return parse_profile(read_up_to_limit(file));
    } catch (const Malformed& fault) {
        throw DamagedProfile(file, fault.what());
    }
}

}  // namespace hilo::store
