#pragma once

#include <stdexcept>
#include <string>

#include "platform/files.hpp"

namespace hilo::store {

using platform::Path;

/// A problem with the player's data. Its message is whole sentences, written for the player.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Why some text is not what it should be, as a phrase: "a comma too many on line 5".
class Malformed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A profile that is there but makes no sense. Unlike other errors, it can be rebuilt.
class DamagedProfile : public Error {
public:
    DamagedProfile(const Path& file, const std::string& cause)
        : Error(file.string() + " is damaged: " + cause +
                ". Correct the file, or let a game with this profile rebuild it.") {}
};

class NicknameTaken : public Error {
public:
    NicknameTaken(const std::string& nickname, const Path& owner)
        : Error("The nickname \"" + nickname + "\" is already taken by " + owner.string() +
                ". Choose another.") {}
};

class FolderLocked : public Error {
public:
    explicit FolderLocked(const Path& folder)
        : Error("Another program keeps " + folder.string() +
                " locked. Close it, or let it finish.") {}
};

}  // namespace hilo::store
