#include <fstream>
#include <typeinfo>
#include <utility>
#ifndef _MSC_VER
#include <cxxabi.h>
#endif

#include "exit.hpp"
#include "watched_generator.hpp"

int kata_checker::Watcher::draw(Range range) {
    if (life_.expired()) end_case(Exit::DoubleIsGone);
    const int number = double_->draw(range);
    static bool has_told = false;
    if ((number >= 1 && number <= 10) || std::exchange(has_told, true)) return number;

    const char* name = typeid(*double_).name();
#ifndef _MSC_VER  // whose names can be read as they are
    static const char* const readable = abi::__cxa_demangle(name, nullptr, nullptr, nullptr);
    if (readable != nullptr) name = readable;
#endif
    std::ofstream("double.txt") << name << " answered " << number;
    return number;
}
