cmake_minimum_required(VERSION 3.22)

# The program is called play, so `make clean` would delete a folder of that name. And in src/ or
# tests/, CMake's own .cpp files would be taken for yours.
file(RELATIVE_PATH place "${CMAKE_SOURCE_DIR}" "${CMAKE_BINARY_DIR}")
if(IS_DIRECTORY "${CMAKE_BINARY_DIR}/play" OR place MATCHES "^(src|tests|include|solution)(/|$)")
    message(FATAL_ERROR "The build needs a folder of its own. Delete CMakeCache.txt and CMakeFiles "
        "from ${CMAKE_BINARY_DIR}, and run this in the kata's folder:\n"
        "  cmake -S . -B build && cmake --build build")
endif()

project(kata LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>") # the same with every generator
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU") # which would go on for minutes after a misplaced #include
    add_compile_options(-fmax-errors=5)
endif()

include(checker/files.cmake)
include(checker/find_googletest.cmake)
include(GoogleTest)
include_directories(include)
enable_testing()

# Your tests as you wrote them, for ctest, an IDE or a debugger
find_sources(sources "${PROJECT_SOURCE_DIR}" src)
find_sources(tests "${PROJECT_SOURCE_DIR}" tests)
add_executable(kata_tests ${sources} ${tests})
target_include_directories(kata_tests PRIVATE src)
target_link_libraries(kata_tests PRIVATE GTest::gmock_main)
gtest_discover_tests(kata_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 10)

add_executable(play play/main.cpp ${sources})
target_include_directories(play PRIVATE src)

if(EXISTS "${PROJECT_SOURCE_DIR}/solution/tests")
    find_sources(solution "${PROJECT_SOURCE_DIR}" solution)
    add_executable(solution_tests EXCLUDE_FROM_ALL ${solution})
    target_include_directories(solution_tests PRIVATE solution/src)
    target_link_libraries(solution_tests PRIVATE GTest::gmock_main)
endif()

include(checker/targets.cmake)
