#pragma once

#include <cstdint>
#include <forward_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <hilo/range.hpp>

namespace hilo::store {

/// The members of a one-line JSON object. Every function throws `Malformed` for what is missing,
/// repeated or out of range. The line must outlive it.
class Fields {
public:
    explicit Fields(std::string_view line);
    Fields(const Fields&) = delete;
    Fields& operator=(const Fields&) = delete;

    [[nodiscard]] std::string_view text(std::string_view key) const;
    [[nodiscard]] std::int64_t count(std::string_view key) const;
    [[nodiscard]] int number(std::string_view key, Range range) const;
    [[nodiscard]] std::vector<int> numbers(std::string_view key, Range range) const;

private:
    bool scan(std::string_view line);
    void parse(std::string_view line);

    /// Keys and values, without their quotes or brackets.
    std::vector<std::pair<std::string_view, std::string_view>> members_;
    std::forward_list<std::string> parsed_text_;
};

}  // namespace hilo::store
