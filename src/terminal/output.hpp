#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace hilo::terminal {

/// Buffered writing to a descriptor. After one failure it writes no more, and keeps the cause.
class Output {
public:
    explicit Output(int descriptor) : descriptor_(descriptor) {}

    void write(std::string_view text);
    void flush();

    [[nodiscard]] std::error_code error() const { return error_; }

private:
    int descriptor_;
    std::string buffer_;
    std::error_code error_;
};

}  // namespace hilo::terminal
