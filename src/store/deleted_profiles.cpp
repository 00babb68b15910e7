#include "store/deleted_profiles.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "store/history.hpp"
#include "store/nickname.hpp"
#include "store/profile_names.hpp"
#include "store/safe_writes.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"

namespace hilo::store {
namespace {

std::string deleted_ending(int number) {
    return number == 1 ? ".deleted" : fmt::format(".deleted-{}", number);
}

bool has_deleted_ending(const Path& file) {
    const std::string ending = file.extension().string();
    const auto number = text::parse_integer<int>(text::split(ending, '-').back());
    return ending == deleted_ending(number.value_or(1));
}

std::vector<DeletedProfile> deleted_answering_to(const DataFolder& folder, std::string_view name) {
    std::vector<DeletedProfile> found = deleted_profiles(folder);
    std::erase_if(found, [&](const DeletedProfile& deleted) {
        const auto profile = look_into(deleted.file);
        const bool has_nickname = profile && same_name(profile->nickname, name);
        return !has_nickname && !is_file_name(folder, name, deleted.file);
    });
    return found;
}

/// Such as `profiles/sam.json.deleted`.
std::string path_in(const DataFolder& folder, const DeletedProfile& deleted) {
    const std::string name = deleted.file.filename().string();
    const bool is_default = deleted.old_file() == folder.default_profile();
    return is_default ? name : fmt::format("{}/{}", profiles_name, name);
}

}  // namespace

Path DeletedProfile::old_file() const {
    return Path(file).replace_extension();
}

Path DeletedProfile::history() const {
    return history_folder(old_file()) += file.extension();
}

DeletedProfile place_to_keep(const Path& file) {
    for (int number = 1;; ++number) {
        DeletedProfile place{Path(file) += deleted_ending(number)};
        if (!is_taken(place.file) && !is_taken(place.history())) return place;
    }
}

std::vector<DeletedProfile> deleted_profiles(const DataFolder& folder) {
    std::vector<DeletedProfile> found;
    for (const Path& holder : {folder.path(), folder.profiles_folder()}) {
        for (const Path& file : platform::list_folder(holder)) {
            const DeletedProfile deleted{file};
            if (has_deleted_ending(file) && folder.is_profile_path(deleted.old_file())) {
                found.push_back(deleted);
            }
        }
    }
    std::ranges::sort(found, {}, &DeletedProfile::file);
    return found;
}

std::string deleted_names(const DataFolder& folder, const std::vector<DeletedProfile>& kept,
                          std::size_t most_listed) {
    std::vector<std::string> names;
    for (const DeletedProfile& deleted : kept) {
        const auto profile = look_into(deleted.file);
        const std::string who = profile ? text::shorten(profile->nickname, 40, "~") : "unreadable";
        names.push_back(fmt::format("{} ({})", path_in(folder, deleted), who));
    }
    return names.empty() ? "none" : first_few(names, most_listed);
}

std::string name_to_restore(const DataFolder& folder, const DeletedProfile& deleted) {
    const auto is_clear = [&](const std::string& name) {
        try {
            return deleted_answering_to(folder, name).size() == 1;
        } catch (const std::runtime_error&) {
            return false;  // the others cannot be listed
        }
    };
    const auto profile = look_into(deleted.file);
    const auto nickname = profile ? Nickname::parse(profile->nickname) : std::nullopt;
    // Letters and digits are safe to type in any shell, and cannot pass for an option.
    const bool is_plain = nickname && same_name(nickname->text(), nickname->file_stem());
    if (is_plain && is_clear(nickname->text())) return nickname->text();
    const std::string path = path_in(folder, deleted);
    return is_clear(path) ? path : deleted.file.string();
}

DeletedProfile find_deleted(const DataFolder& folder, std::string_view name) {
    const std::vector<DeletedProfile> found = deleted_answering_to(folder, name);
    if (found.size() == 1) return found.front();
    if (found.empty()) {
        throw Error(fmt::format(
            "There is no deleted profile \"{}\" in the data folder {}. Deleted profiles there: {}.",
            name, folder.path().string(), deleted_names(folder, deleted_profiles(folder), 10)));
    }
    std::vector<std::string> choices;
    choices.reserve(found.size());
    for (const DeletedProfile& deleted : found) choices.push_back(name_to_restore(folder, deleted));
    throw Error("Nothing was restored, since " + several_answer_to(name, choices));
}

}  // namespace hilo::store
