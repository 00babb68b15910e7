#pragma once

#include <cstdint>
#include <limits>

#include <hilo/range.hpp>

namespace hilo {

/// Turns 64-bit engine outputs into a fair number. `std::uniform_int_distribution` would do, but it
/// differs between standard libraries, and a seed must give the same game everywhere.
template <typename Engine>
int uniform_draw(Engine& engine, Range range) {
    const auto size = static_cast<std::uint64_t>(range.size());
    // The top (2^64 mod size) outputs would favour the low numbers.
    const std::uint64_t surplus = (0 - size) % size;
    std::uint64_t output = engine();
    while (output > std::numeric_limits<std::uint64_t>::max() - surplus) output = engine();
    return range.min() + static_cast<int>(output % size);
}

}  // namespace hilo
