#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace hilo::store {

/// A name that a new or renamed profile may have.
class Nickname {
public:
    static constexpr const char* rule =
        "A nickname is 1 to 40 characters, at least one visible and none a control character.";

    /// Trims `typed`. Nothing if it then breaks the rule.
    [[nodiscard]] static std::optional<Nickname> parse(std::string_view typed);

    [[nodiscard]] const std::string& text() const { return text_; }

    /// Letters, digits and hyphens only, so that a file of this name stays in its folder.
    [[nodiscard]] std::string file_stem() const;

private:
    explicit Nickname(std::string text) : text_(std::move(text)) {}

    std::string text_;
};

/// Whether two names differ in no more than `text::fold` removes.
[[nodiscard]] bool same_name(std::string_view a, std::string_view b);

/// What every list of players sorts their names by: `text::sort_key`, and then their bytes.
[[nodiscard]] std::pair<std::u32string, std::string> name_order(const std::string& name);

}  // namespace hilo::store
