// Which options there are, and the splitting of a command line into them. What they mean is in
// command_line.cpp.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hilo::app {

/// A wrong command line. The message is a sentence.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A command takes what it understands. Whatever is then left was given in error.
class Arguments {
public:
    /// Throws `UsageError` for an unknown option, or one without its value.
    explicit Arguments(const std::vector<std::string>& arguments);

    std::optional<std::string> take_word();
    std::optional<std::string> take_value(std::string_view option);
    bool take_flag(std::string_view option) { return take_value(option).has_value(); }

    /// Throws `UsageError` unless everything has been taken.
    void require_none_left(const std::string& command) const;

private:
    std::vector<std::string> words_;
    std::map<std::string, std::string, std::less<>> options_;
};

[[nodiscard]] std::string help_text();

}  // namespace hilo::app
