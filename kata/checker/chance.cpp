// Makes the usual sources of chance differ in every run, so that a few runs show who relies on
// them. Otherwise rand() would repeat itself for ever, or for a second after srand(time(0)).
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <random>

#include "watched_generator.hpp"

bool kata_checker::stir_chance() {
    std::srand(std::random_device{}());
    return true;
}

#ifndef _WIN32  // whose headers define it inline
// Takes the place of the C library's, with a clock that is up to a day fast.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" std::time_t time(std::time_t* result) noexcept(noexcept(::time(nullptr))) {
    using Clock = std::chrono::system_clock;
    static const std::chrono::seconds lead(std::random_device{}() % 86'400);
    const std::time_t now = Clock::to_time_t(Clock::now() + lead);
    if (result != nullptr) *result = now;
    return now;
}
#endif
