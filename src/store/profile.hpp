// A profile's file: what it holds, and how it is read and written.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include <hilo/tally.hpp>

#include "store/errors.hpp"

namespace hilo::store {

inline constexpr std::size_t max_profile_size = std::size_t{1024} * 1024;

/// hilo adds no key of its own, since Jackson 2 rejects unknown ones.
struct Profile {
    /// As found in the file, so not always one that the prompt would accept.
    std::string nickname;
    /// The file has no current streak: that is in the history.
    Tally tally{};
    /// What other programs added, if anything.
    std::shared_ptr<const nlohmann::json> other_keys{};
};

/// Accepts a file as people and programs really save it. Throws `Malformed`.
[[nodiscard]] Profile parse_profile(std::string_view bytes);

/// The clean form. Throws `Error` rather than give what `parse_profile` would refuse.
[[nodiscard]] std::string format_profile(const Profile& profile);

/// Whether a file is JSON with none of a profile's keys, and so belongs to another program.
[[nodiscard]] bool is_foreign(const Path& file);

/// Throws `DamagedProfile`, or another error if the file is gone, away or may not be read.
[[nodiscard]] Profile load_profile(const Path& file);

}  // namespace hilo::store
