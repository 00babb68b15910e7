// A member that is never initialised keeps what its memory held. KATA_FILL chooses what that is.
#include <cstdint>
#include <cstdlib>
#include <new>

#include "watched_generator.hpp"

void kata_checker::fill_memory(void* memory, std::size_t size) {
    static const char* const chosen = std::getenv("KATA_FILL");
    const auto fill = static_cast<std::uint32_t>(chosen != nullptr ? std::atoi(chosen) : 0);
    // Without volatile, an optimiser would leave out the writes.
    auto* words = static_cast<volatile std::uint32_t*>(memory);
    for (std::size_t i = 0; i < size / sizeof(*words); ++i) words[i] = fill;
}

#ifndef KATA_SANITIZED
// A game may keep its state on the heap.
void* operator new(std::size_t size) {
    const std::size_t in_whole_words = size + sizeof(std::uint32_t);
    void* memory = std::malloc(in_whole_words);
    if (memory == nullptr) throw std::bad_alloc();
    kata_checker::fill_memory(memory, in_whole_words);
    return memory;
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
#endif
