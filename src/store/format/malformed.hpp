#pragma once

#include <stdexcept>

namespace hilo::store {

/// Why some text is not what it should be, as a phrase: "a comma too many on line 5".
class Malformed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace hilo::store
