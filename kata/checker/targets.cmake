# The program "cases", which the checker builds and runs, and the targets that start the checker.

# Compiles each of the learner's sources with HEADER ahead of it.
function(add_part target header)
    set(wrappers "")
    foreach(source IN LISTS ARGN)
        set(wrapper "${PROJECT_BINARY_DIR}/wrapped/${source}.cpp")
        file(CONFIGURE OUTPUT "${wrapper}" @ONLY CONTENT
            "#include \"checker/@header@\"\n#include \"@PROJECT_SOURCE_DIR@/@source@\"\n")
        list(APPEND wrappers "${wrapper}")
    endforeach()
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${wrappers})
    target_include_directories(${target} PRIVATE . src)
    target_link_libraries(${target} PRIVATE GTest::gmock)
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

add_part(cases_game watched_generator.hpp ${sources})
add_part(cases_tests stand_in.hpp ${tests})
target_precompile_headers(cases_tests PRIVATE <gtest/gtest.h>) # much of a test's time to compile
add_library(cases_checker OBJECT EXCLUDE_FROM_ALL checker/main.cpp checker/reference_game.cpp)
target_link_libraries(cases_checker PUBLIC GTest::gmock)
add_executable(cases EXCLUDE_FROM_ALL checker/steps.cpp)
target_include_directories(cases PRIVATE src)
target_link_libraries(cases PRIVATE cases_game cases_tests cases_checker)

# The checker has a build of its own, which is set up like this one.
set(settings "")
set(cross_settings "")
if(CMAKE_CROSSCOMPILING)
    set(cross_settings CMAKE_SYSTEM_NAME CMAKE_CROSSCOMPILING_EMULATOR)
endif()
foreach(name CMAKE_GENERATOR CMAKE_GENERATOR_PLATFORM CMAKE_GENERATOR_TOOLSET CMAKE_MAKE_PROGRAM
        CMAKE_TOOLCHAIN_FILE CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_EXE_LINKER_FLAGS
        CMAKE_BUILD_TYPE CMAKE_PREFIX_PATH GTest_DIR VCPKG_TARGET_TRIPLET ${cross_settings})
    if(${name})
        string(APPEND settings "set(${name} [==[${${name}}]==] CACHE STRING \"\")\n")
    endif()
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/checking/settings.cmake" "${settings}")

function(add_check target folder)
    add_custom_target(${target} USES_TERMINAL VERBATIM COMMAND "${CMAKE_COMMAND}"
        "-DFOLDER=${folder}" "-DWORK=${PROJECT_BINARY_DIR}/checking" "-DCONFIG=$<CONFIG>"
        -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check.cmake")
endfunction()

add_check(check "${PROJECT_SOURCE_DIR}")
if(TARGET solution_tests)
    add_check(check_solution "${PROJECT_SOURCE_DIR}/solution")
endif()
