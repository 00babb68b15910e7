// The build puts this file ahead of all the learner's code, since "cases" has a main() already.
#pragma once

// Theirs becomes a template that nothing uses, which like main() needs no `return`. The first
// declaration takes the `int` that stands before the name.
// NOLINTNEXTLINE(readability-identifier-naming)
#define main(...)       \
    kata_before_main(); \
    template <int = 0>  \
    auto kata_main(__VA_ARGS__)
