#include "terminal/output.hpp"

#include <cerrno>
#include <poll.h>
#include <unistd.h>

#include "terminal/signals.hpp"

namespace hilo::terminal {
namespace {

bool becomes_writable(int descriptor) {
    pollfd output{descriptor, POLLOUT, 0};
    return poll(&output, 1, /*milliseconds*/ 1000) != 0;
}

}  // namespace

void Output::write(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= 16384) flush();
}

void Output::flush() {
    for (std::string_view rest = buffer_; !rest.empty() && !error_;) {
        // A reader that has stalled must not keep alive a program that was told to end.
        if (stop_requested() && !becomes_writable(descriptor_)) break;

        const ssize_t count = ::write(descriptor_, rest.data(), rest.size());
        if (count >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            becomes_writable(descriptor_);
        } else if (errno != EINTR) {
            error_.assign(errno, std::generic_category());
        }
    }
    buffer_.clear();
}

}  // namespace hilo::terminal
