# The programs that the checker builds and runs, and the targets that start the checker.
# It reads `sources` and `tests` from CMakeLists.txt.

add_library(cases_checker OBJECT EXCLUDE_FROM_ALL
    checker/chance.cpp checker/main.cpp checker/memory.cpp checker/missing_return.cpp
    checker/reference_game.cpp checker/steps.cpp checker/watchdog.cpp checker/watcher.cpp)
target_link_libraries(cases_checker PUBLIC GTest::gmock)
set_target_properties(cases_checker PROPERTIES UNITY_BUILD ON) # which reads the headers once
if(CMAKE_CXX_FLAGS MATCHES "sanitize=[a-z,]*(address|leak|memory|thread)") # which have their own `new`
    target_compile_definitions(cases_checker PRIVATE KATA_SANITIZED)
endif()

# Options for all that includes the learner's code, so that what lay in memory earns nothing.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang") # whose driver would ask for the UBSan library on Windows
    set(guard "SHELL:-Xclang -fsanitize=return")
elseif(NOT MSVC)
    set(guard -fsanitize=return)
endif()
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-ftrivial-auto-var-init=pattern CAN_FILL_VARIABLES)
if(CAN_FILL_VARIABLES) # a variable with no value then holds the same in every run
    set(fill -ftrivial-auto-var-init=pattern)
endif()
if(NOT MSVC) # an optimiser gives that variable whichever value saves it work
    set(optimise -O1 -fno-inline -w) # with inlining, a template defined in a .cpp file would not link
endif()

# Compiles each of the learner's sources with HEADERS ahead of it. In those, @source@ is its path.
function(add_part target options headers)
    set(wrappers "")
    foreach(source IN LISTS ARGN)
        set(wrapper "${PROJECT_BINARY_DIR}/wrapped/${source}.cpp")
        set(includes ${headers} checker/other_main.hpp "@PROJECT_SOURCE_DIR@/@source@")
        list(JOIN includes "\"\n#include \"" includes)
        file(CONFIGURE OUTPUT "${wrapper}" @ONLY CONTENT "#include \"${includes}\"\n")
        list(APPEND wrappers "${wrapper}")
    endforeach()
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${wrappers})
    target_include_directories(${target} PRIVATE . src)
    target_link_libraries(${target} PRIVATE GTest::gmock)
    target_compile_options(${target} PRIVATE ${guard} ${options})
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

function(add_cases program options)
    add_executable(${program} EXCLUDE_FROM_ALL checker/own_game.cpp)
    target_compile_options(${program} PRIVATE ${guard} ${options})
    target_include_directories(${program} PRIVATE src)
    target_link_libraries(${program} PRIVATE cases_checker)
    if(sources) # a game may be all in its header
        add_part(${program}_game "${options}" checker/watched_generator.hpp ${sources})
        target_link_libraries(${program} PRIVATE ${program}_game)
    endif()
endfunction()

add_cases(cases "${fill}")
add_cases(cases_optimised "${optimise}") # which has no tests
add_part(cases_tests "${fill}" "checker/stand_in.hpp;names/@source@.hpp" ${tests})
target_precompile_headers(cases_tests PRIVATE <gtest/gtest.h>) # much of a test's time to compile
target_link_libraries(cases PRIVATE cases_tests)
add_custom_target(all_cases DEPENDS cases cases_optimised) # make builds two targets one by one
add_custom_target(without_checker DEPENDS kata_tests play)

# The checker has a build of its own, which is set up like this one.
function(write_settings)
    # As in CXX="ccache g++". CMake 3.22 takes the second word only as part of a list.
    list(APPEND CMAKE_CXX_COMPILER ${CMAKE_CXX_COMPILER_ARG1})
    set(names CMAKE_GENERATOR CMAKE_GENERATOR_PLATFORM CMAKE_GENERATOR_TOOLSET CMAKE_MAKE_PROGRAM
        CMAKE_TOOLCHAIN_FILE CMAKE_CXX_COMPILER CMAKE_CXX_COMPILER_LAUNCHER CMAKE_CXX_FLAGS
        CMAKE_EXE_LINKER_FLAGS CMAKE_BUILD_TYPE CMAKE_PREFIX_PATH GTest_DIR
        VCPKG_TARGET_TRIPLET VCPKG_INSTALLED_DIR)
    if(CMAKE_CROSSCOMPILING)
        list(APPEND names CMAKE_SYSTEM_NAME CMAKE_CROSSCOMPILING_EMULATOR)
    endif()
    set(settings "")
    foreach(name IN LISTS names)
        if(${name})
            string(APPEND settings "set(${name} [==[${${name}}]==] CACHE STRING \"\")\n")
        endif()
    endforeach()
    file(WRITE "${PROJECT_BINARY_DIR}/checking/settings.cmake" "${settings}")
endfunction()

write_settings()

function(add_check target folder)
    add_custom_target(${target} USES_TERMINAL VERBATIM COMMAND "${CMAKE_COMMAND}"
        "-DFOLDER=${folder}/" "-DWORK=${PROJECT_BINARY_DIR}/checking" "-DCONFIG=$<CONFIG>"
        -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check.cmake")
endfunction()

add_check(check "${PROJECT_SOURCE_DIR}")
if(TARGET solution_tests)
    add_check(check_solution "${PROJECT_SOURCE_DIR}/solution")
endif()
