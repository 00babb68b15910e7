find_package(GTest REQUIRED)
find_package(rapidcheck QUIET)
include(GoogleTest)

# Optimising the tests of a release build would only take time.
add_compile_options($<IF:$<BOOL:${MSVC}>,/Od,-O0>)

add_library(hilo_test_support STATIC support/process.cpp support/scratch_folder.cpp)
target_include_directories(hilo_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hilo_test_support PUBLIC GTest::gmock_main)
target_compile_definitions(hilo_test_support PUBLIC HILO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One test program for each folder. The fixed seed makes every property test repeatable.
function(add_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE hilo_test_support ${ARGN})
    gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
        PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

add_tests(rules hilo::rules)
target_include_directories(rules_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/rules)
add_tests(text hilo_text)
add_tests(store hilo_store)
add_tests(ui hilo_ui)
add_tests(games hilo_games)
add_tests(app hilo_app)

if(rapidcheck_FOUND)
    add_tests(properties hilo_games rapidcheck)
else()
    add_test(NAME properties.RapidCheckIsMissing COMMAND ${CMAKE_COMMAND} -E echo "No RapidCheck")
    set_tests_properties(properties.RapidCheckIsMissing PROPERTIES SKIP_REGULAR_EXPRESSION .)
endif()

# These drive the real program, and so cover src/platform too.
add_tests(program hilo_ui nlohmann_json::nlohmann_json)
add_dependencies(program_tests hilo)
string(REGEX MATCH "-fsanitize=[a-z,]*address" asan "${CMAKE_CXX_FLAGS}")
target_compile_definitions(program_tests PRIVATE HILO_SANITIZED=$<IF:$<BOOL:${asan}>,true,false>
    HILO_PROGRAM="$<TARGET_FILE:hilo>")
