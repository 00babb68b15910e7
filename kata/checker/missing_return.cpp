// Ends a case in which a function ends without its `return`. Left to go on, its caller would take
// whatever lay in that memory for the answer, and that can be the checker's own expected one.
#include <cstdint>
#include <fstream>

#include "case.hpp"

/// Where a function starts, as g++ and Clang lay it out.
struct KataPlace {
    const char* file;
    std::uint32_t line;
};

// Code that is compiled with -fsanitize=return calls this. It stands in for the sanitizer's
// library, which MinGW lacks. Being inline, it gives way if the learner links that library too.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" [[gnu::used]] inline void __ubsan_handle_missing_return(void* function) {
    const auto& place = *static_cast<const KataPlace*>(function);
    std::ofstream("failure.txt") << place.file << ':' << place.line;
    end_case(kata_checker::Exit::MissingReturn);
}
