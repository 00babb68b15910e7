#include <fstream>
#include <typeinfo>
#ifndef _MSC_VER
#include <cxxabi.h>
#endif

#include "case.hpp"
#include "watched_generator.hpp"

int kata_checker::Watcher::draw(Range range) {
    if (life_.expired()) end_case(Exit::DoubleIsGone);
    const int number = double_->draw(range);
    if (number >= 1 && number <= 10) return number;

    const char* name = typeid(*double_).name();
#ifndef _MSC_VER  // whose names can be read as they are
    const std::shared_ptr<char> words(abi::__cxa_demangle(name, nullptr, nullptr, nullptr), free);
    if (words) name = words.get();
#endif
    std::ofstream("double.txt") << name << " answered " << number;
    return number;
}
