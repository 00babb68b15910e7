# Finds GoogleTest and links a trivial test, so that a library that does not suit the compiler is
# not taken for a mistake in the learner's code.
find_package(GTest QUIET)
if(NOT TARGET GTest::gmock)
    message(FATAL_ERROR "GoogleTest with GoogleMock is missing. README.md says how to install it.")
endif()

if(NOT GOOGLETEST_LINKS)
    set(trial "${PROJECT_BINARY_DIR}/trial")
    file(WRITE "${trial}/test.cpp" "#include <gtest/gtest.h>\nTEST(Trivial, Test) {}\n")
    try_compile(GOOGLETEST_LINKS "${trial}" "${trial}/test.cpp"
        LINK_LIBRARIES GTest::gmock_main OUTPUT_VARIABLE log)
endif()
if(NOT GOOGLETEST_LINKS)
    set(place "${GTest_DIR}")
    unset(GTest_DIR CACHE) # so that the next try looks again
    string(REGEX MATCH "[^\n]*(: (fatal )?error|[Uu]ndefined )[^\n]*" error "${log}")
    message(FATAL_ERROR "A trivial test does not build with this compiler and the GoogleTest in "
        "${place}. If that is conda's, leave its environment and try again.\n ${error}")
endif()
