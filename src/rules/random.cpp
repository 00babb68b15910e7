#include <utility>

#include <hilo/random.hpp>

#include "uniform_draw.hpp"

namespace hilo {

int SeededGenerator::draw(Range range) {
    return uniform_draw(engine_, range);
}

ScriptedGenerator::ScriptedGenerator(std::vector<int> script, std::uint64_t seed)
    : script_(std::move(script)), fallback_(seed) {}

int ScriptedGenerator::draw(Range range) {
    if (next_ < script_.size() && range.contains(script_[next_])) return script_[next_++];
    return fallback_.draw(range);
}

}  // namespace hilo
