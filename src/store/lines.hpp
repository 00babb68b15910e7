// The lines of a file of any size, in bounded memory.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace hilo::store {

/// The most bytes in a line. Of a longer one, `read_lines` keeps enough to show that it is longer.
inline constexpr std::size_t max_line_size = std::size_t{64} * 1024;

struct Line {
    std::string_view text;
    /// Where in the file it starts.
    std::size_t offset;
};

/// Those from offset `start` up to offset `end`.
void read_lines(const platform::File& file, std::size_t start, std::size_t end,
                const std::function<void(Line)>& visit);

/// From offset `end` towards the first line.
class LinesBackwards {
public:
    LinesBackwards(const platform::File& file, std::size_t end) : file_(&file), start_(end) {}

    /// The line before the last one given, which it invalidates. Nothing after the first line, or
    /// if this one starts well before offset `limit`.
    [[nodiscard]] std::optional<Line> previous(std::size_t limit);

private:
    const platform::File* file_;
    /// Bytes that were read from offset `start_`. The first `left_` are still to be given.
    std::string bytes_;
    std::size_t start_;
    std::size_t left_ = 0;
    bool finished_ = false;
};

}  // namespace hilo::store
