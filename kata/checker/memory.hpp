// A member that is never initialised keeps what its memory held. The checker chooses what that is.
#pragma once

#include <cstddef>
#include <cstdint>

namespace kata_checker {

inline std::uint32_t memory_fill = 0;

void fill_memory(void* memory, std::size_t size);

}  // namespace kata_checker
