#include "store/lines.hpp"

#include <algorithm>
#include <string>

namespace hilo::store {

void read_lines(const platform::File& file, std::size_t start, std::size_t end,
                const std::function<void(Line)>& visit) {
    constexpr std::size_t block_size = 65536;
    std::string line;
    std::size_t line_start = start;
    for (; start < end; start += block_size) {
        const std::string block = file.read(start, std::min(block_size, end - start));
        for (std::size_t from = 0; from < block.size();) {
            const std::size_t newline = block.find('\n', from);
            if (line.size() <= max_line_size) line.append(block, from, newline - from);
            if (newline == std::string::npos) break;
            visit({line, line_start});
            line.clear();
            from = newline + 1;
            line_start = start + from;
        }
    }
    visit({line, line_start});
}

std::optional<Line> LinesBackwards::previous(std::size_t limit) {
    constexpr std::size_t block_size = 4096;  // the last few lines are usually all that is wanted
    while (!finished_) {
        const std::string_view rest(bytes_.data(), left_);
        if (const std::size_t newline = rest.rfind('\n'); newline != std::string_view::npos) {
            left_ = newline;
            return Line{rest.substr(newline + 1), start_ + newline + 1};
        }
        if (start_ == 0) {
            finished_ = true;
            return Line{rest, 0};
        }
        if (start_ <= limit) break;

        const std::size_t count = std::min(block_size, start_);
        start_ -= count;
        bytes_ = file_->read(start_, count).append(rest);
        left_ = bytes_.size();
    }
    return std::nullopt;
}

}  // namespace hilo::store
