#include <algorithm>
#include <cstdint>
#include <string>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <hilo/random.hpp>
#include <hilo/tally.hpp>

namespace hilo {
namespace {

RC_GTEST_PROP(SeededGenerator, StaysInRangeAndRepeats, (std::uint64_t seed)) {
    const int min = *rc::gen::inRange(-Range::limit, Range::limit);
    const Range range(min, *rc::gen::inRange(min, Range::limit + 1));

    SeededGenerator generator(seed);
    SeededGenerator twin(seed);
    for (int i = 0; i < 5; ++i) {
        const int number = generator.draw(range);
        RC_ASSERT(range.contains(number));
        RC_ASSERT(number == twin.draw(range));
    }
}

// The tally keeps running counts. This checks them by reading the whole list of results instead.
RC_GTEST_PROP(Tally, AgreesWithTheListOfResults, ()) {
    const auto story = *rc::gen::container<std::string>(rc::gen::element('W', 'L'));
    Tally tally;
    for (const char letter : story) tally = tally.after(letter == 'W' ? Result::Win : Result::Loss);

    const auto wins_in_a_row = [](auto count) {
        return std::string(static_cast<std::size_t>(count), 'W');
    };
    RC_ASSERT(tally.wins == std::ranges::count(story, 'W'));
    RC_ASSERT(tally.losses == std::ranges::count(story, 'L'));
    RC_ASSERT(("L" + story).ends_with("L" + wins_in_a_row(tally.streak)));
    RC_ASSERT(story.find(wins_in_a_row(tally.best_streak)) != std::string::npos);
    RC_ASSERT(story.find(wins_in_a_row(tally.best_streak + 1)) == std::string::npos);
}

}  // namespace
}  // namespace hilo
