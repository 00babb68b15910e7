cmake_minimum_required(VERSION 3.22)
project(kata LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(MSVC)
    add_compile_options(/W4 /utf-8)
    set(include_first /FI)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion)
    set(include_first -include)
endif()

find_package(GTest QUIET)
if(NOT TARGET GTest::gmock)
    message(FATAL_ERROR "GoogleTest with GoogleMock is missing. Install it with\n"
                        "  apt install libgtest-dev libgmock-dev  (Debian, Ubuntu)\n"
                        "  brew install googletest                (macOS)")
endif()

include_directories(include)
link_libraries(GTest::gmock GTest::gtest)
add_library(checker OBJECT checker/main.cpp checker/isolate.cpp checker/reference_game.cpp)

function(add_kata name folder)
    # Globs, so that a new file needs no edit here. A leading dot marks an editor's own file.
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/src/[!.]*.cpp")
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS "${folder}/tests/[!.]*.cpp")

    # The tests as written, for an IDE or a debugger.
    add_executable(${name}_tests ${sources} ${tests})
    target_include_directories(${name}_tests PRIVATE "${folder}/src")
    target_compile_options(${name}_tests PRIVATE $<IF:$<BOOL:${MSVC}>,/Zi,-g>)
    target_link_libraries(${name}_tests PRIVATE GTest::gmock_main)

    # The same tests, with a stand-in wherever they name the game.
    add_library(${name}_swapped OBJECT ${tests})
    target_include_directories(${name}_swapped PRIVATE "${folder}/src")
    target_compile_options(${name}_swapped PRIVATE "${include_first}${PROJECT_SOURCE_DIR}/checker/stand_in.hpp")
    set_target_properties(${name}_swapped PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

    add_executable(${name}_check ${sources} checker/steps.cpp)
    target_include_directories(${name}_check PRIVATE "${folder}/src")
    target_link_libraries(${name}_check PRIVATE checker ${name}_swapped)
endfunction()

add_kata(kata "${PROJECT_SOURCE_DIR}")
add_kata(solution "${PROJECT_SOURCE_DIR}/solution")
