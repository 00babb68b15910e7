#pragma once

#include <chrono>

#include "games/date.hpp"
#include "platform/process.hpp"

namespace hilo::app {

/// In the player's time zone.
inline games::Date today() {
    using namespace std::chrono;
    const std::tm now = platform::local_time(system_clock::to_time_t(system_clock::now()));
    return local_days(year(1900 + now.tm_year) / (now.tm_mon + 1) / now.tm_mday);
}

}  // namespace hilo::app
