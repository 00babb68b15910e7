#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace hilo::store {

using Path = std::filesystem::path;

/// A problem with data or the disk. Its message is whole sentences, written for the player.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// "Cannot ACTION PATH: CAUSE.", and what to do about it.
    Error(std::string_view action, const Path& path, std::error_code cause);
};

/// A profile that is there but makes no sense. Unlike other errors, it can be rebuilt.
class DamagedProfile : public Error {
public:
    DamagedProfile(const Path& file, const std::string& cause)
        : Error(file.string() + " is damaged: " + cause +
                ". Correct the file, or let a game with this profile rebuild it.") {}
};

/// Throws the `Error` for the system call that has just failed.
[[noreturn]] void fail(std::string_view action, const Path& path);

}  // namespace hilo::store
