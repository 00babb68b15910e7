#include "store/lines.hpp"

#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/scratch_folder.hpp"

namespace hilo::store {
namespace {

// The lengths cluster around the block sizes and the limit, where the mistakes would be.
RC_GTEST_PROP(Lines, AreTheSameForwardsAndBackwards, ()) {
    const auto length =
        rc::gen::element<std::size_t>(0, 1, 140, 4095, 4096, 65535, 65536, 65537, 200'000);
    const auto lengths =
        *rc::gen::container<std::vector<std::size_t>>(*rc::gen::inRange<std::size_t>(1, 6), length);

    using Seen = std::vector<std::pair<std::size_t, std::string>>;
    const auto seen = [](Line line) {
        return Seen::value_type(line.offset,
                                line.text.size() > max_line_size ? "too long" : line.text);
    };
    std::string contents;
    Seen expected;
    for (const std::size_t size : lengths) {
        if (!expected.empty()) contents += '\n';
        std::string line(size, '.');
        if (size > 0) line.front() = '^';
        expected.push_back(seen({line, contents.size()}));
        contents += line;
    }
    const test::ScratchFolder folder;
    folder.write("lines", contents);
    const platform::File file(folder / "lines", platform::File::Mode::Read);

    Seen forwards;
    read_lines(file, 0, file.size(), [&](Line line) { forwards.push_back(seen(line)); });
    RC_ASSERT(forwards == expected);

    Seen backwards;
    LinesBackwards lines(file, file.size());
    while (const auto line = lines.previous(0)) backwards.insert(backwards.begin(), seen(*line));
    RC_ASSERT(backwards == expected);
}

}  // namespace
}  // namespace hilo::store
