#pragma once

#include <stdexcept>
#include <string>

#include <hilo/range.hpp>

namespace hilo {

/// `number`, or `std::out_of_range`. Draws pass through here too, to expose a faulty test double.
inline int within(Range range, int number) {
    if (!range.contains(number)) {
        throw std::out_of_range(std::to_string(number) + " is not from " +
                                std::to_string(range.min()) + " to " + std::to_string(range.max()));
    }
    return number;
}

}  // namespace hilo
