// Ends a case that hangs. CMake's own TIMEOUT, in many versions, would leave it running.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "case.hpp"
#include "watched_generator.hpp"

namespace kata_checker {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Counts only the time in which this thread runs. A busy machine stretches that as much as it
/// slows the case, so a case that is only kept waiting gets to finish.
void spend_processor_time(Clock::duration left) {
    constexpr Clock::duration longest_step = 100us;
    auto before = Clock::now();
    while (left > 0s) {
        const auto now = Clock::now();
        left -= std::min(now - before, longest_step);
        before = now;
    }
}

void end_after(std::chrono::seconds wait) {
    std::this_thread::sleep_for(wait);
    spend_processor_time(200ms);
    end_case(Exit::Hung);
}

}  // namespace

bool start_watching() {
    std::setvbuf(stdout, nullptr, _IONBF, 0);  // so that a crash or a hang loses nothing
    if (const char* seconds = std::getenv("KATA_SECONDS")) {
        std::thread(end_after, std::chrono::seconds(std::atoi(seconds))).detach();
    }
    return true;
}

}  // namespace kata_checker
