#include "store/format/profile.hpp"

#include <cmath>
#include <optional>
#include <utility>

#include "store/error.hpp"
#include "store/format/json.hpp"
#include "store/format/syntax_error.hpp"
#include "text/characters.hpp"
#include "text/encoding.hpp"
#include "text/numbers.hpp"

namespace hilo::store {
namespace {

/// The clean spelling of one of the profile's own keys.
std::optional<std::string> own_key(std::string_view spelling) {
    std::string key = text::fold(spelling);
    if (key == "nickname" || key == "wins" || key == "losses") return key;
    if (key == "beststreak" || key == "best_streak") return "bestStreak";
    return std::nullopt;
}

/// Adds a member that is known to be new, without the search that would make many keys slow.
void append(Json& object, const std::string& key, Json value) {
    object.get_ref<Json::object_t&>().emplace_back(key, std::move(value));
}

const Json& required(const Json& object, const std::string& key) {
    if (!object.contains(key)) throw Malformed('"' + key + "\" is missing");
    return object[key];
}

/// Takes `25`, `25.0` or `"25"`.
std::int64_t required_count(const Json& object, const std::string& key) {
    const auto fault = [&](const std::string& what) {
        return Malformed('"' + key + "\" is " + what);
    };
    Json value = required(object, key);
    if (value.is_string()) {
        const auto number = text::parse_integer<std::int64_t>(value.get<std::string>());
        if (!number) throw fault("text that is not a whole number");
        value = *number;
    }
    if (!value.is_number()) throw fault(value.is_null() ? "null" : "not a number");

    // A double holds every allowed count exactly, and rounds no other integer into their range.
    const auto count = value.get<double>();
    if (count < 0) throw fault("negative");
    if (count > static_cast<double>(Tally::limit)) {
        throw fault("above " + std::to_string(Tally::limit));
    }
    if (count != std::trunc(count)) throw fault("not a whole number");
    return static_cast<std::int64_t>(count);
}

}  // namespace

Profile parse_profile(std::string_view bytes) {
    if (bytes.size() > max_profile_size) throw Malformed("it is larger than 1 MiB");
    const std::string contents = text::to_utf8(bytes);
    if (const auto offset = text::find_non_text(contents)) {
        throw Malformed("bytes that are not text" + on_line(contents, *offset) +
                        " (the encoding should be UTF-8)");
    }
    if (text::trim(contents).empty()) throw Malformed("it is empty");

    Json all = parse_object(contents);
    Json own = Json::object();
    Json others = Json::object();
    for (auto& [spelling, value] : all.get_ref<Json::object_t&>()) {
        const auto key = own_key(spelling);
        if (key && own.contains(*key)) throw Malformed('"' + *key + "\" is there twice");
        append(key ? own : others, key.value_or(spelling), std::move(value));
    }

    const Json& nickname = required(own, "nickname");
    if (!nickname.is_string()) throw Malformed("\"nickname\" is not text in double quotes");
    return {nickname.get<std::string>(),
            {.wins = required_count(own, "wins"),
             .losses = required_count(own, "losses"),
             .best_streak = required_count(own, "bestStreak")},
            others.dump()};
}

std::string format_profile(const Profile& profile) {
    Json all{{"nickname", profile.nickname},
             {"wins", profile.tally.wins},
             {"losses", profile.tally.losses},
             {"bestStreak", profile.tally.best_streak}};
    Json others = parse_object(profile.other_keys);
    for (auto& [key, value] : others.get_ref<Json::object_t&>()) append(all, key, std::move(value));

    std::string contents = all.dump(2) + '\n';
    if (contents.size() > max_profile_size) contents = all.dump();
    if (contents.size() > max_profile_size) {
        throw Error("The profile would grow past 1 MiB. Remove some of the keys added to it.");
    }
    return contents;
}

}  // namespace hilo::store
