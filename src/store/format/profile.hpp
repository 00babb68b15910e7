#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <hilo/tally.hpp>

namespace hilo::store {

inline constexpr std::size_t max_profile_size = std::size_t{1024} * 1024;

/// What `player.json` holds. hilo adds no key of its own, since Jackson rejects unknown ones.
struct Profile {
    /// As found in the file, so not always one that the prompt would accept.
    std::string nickname;
    /// Of Higher or Lower. The file has no current streak: that is in the history.
    Tally tally{};
    /// What other programs added, as the text of a JSON object.
    std::string other_keys = "{}";

    bool operator==(const Profile&) const = default;
};

/// Accepts a file as people and programs really save it. Throws `Malformed`.
[[nodiscard]] Profile parse_profile(std::string_view bytes);

/// The clean form. Throws `Error` rather than give what `parse_profile` would refuse.
[[nodiscard]] std::string format_profile(const Profile& profile);

}  // namespace hilo::store
