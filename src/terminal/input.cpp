#include "terminal/input.hpp"

#include <bit>
#include <cerrno>
#include <unistd.h>

#include "terminal/console.hpp"
#include "text/encoding.hpp"

namespace hilo::terminal {

std::optional<std::string> Input::read_line() {
    constexpr std::size_t kept = max_answer_size + 2;  // still too long without a carriage return
    std::string line;
    bool complete = false;
    while (!complete && fill()) {
        const std::string_view piece = unread_.substr(0, unread_.find('\n'));
        complete = piece.size() < unread_.size();
        line += piece.substr(0, kept - line.size());
        unread_.remove_prefix(piece.size() + (complete ? 1 : 0));
    }
    if (stop_requested() || (!complete && line.empty())) return std::nullopt;
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

std::optional<char32_t> Input::read_character() {
    // In UTF-8 the leading ones count a character's bytes, and a single one marks a later byte.
    const auto leading_ones = [](char byte) {
        return std::countl_one(static_cast<unsigned char>(byte));
    };
    if (!fill()) return std::nullopt;
    std::string bytes;
    do {
        bytes += unread_.front();
        unread_.remove_prefix(1);
    } while (std::ssize(bytes) < leading_ones(bytes[0]) && fill() && leading_ones(unread_[0]) == 1);
    return text::decode(bytes).front();
}

bool Input::fill() {
    while (!ended_) {
        if (const auto event = take_event()) {
            on_event_(*event);
            ended_ = *event == Event::Stop;
        } else if (!unread_.empty()) {
            return true;
        } else if (wait_for_input(descriptor_)) {
            const ssize_t count = read(descriptor_, buffer_.data(), buffer_.size());
            if (count > 0) unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
            ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
        }
    }
    return false;
}

}  // namespace hilo::terminal
