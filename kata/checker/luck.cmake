# Nothing is earned by luck: what depends on chance must come out the same in a great many tries.

# A secret that is left to chance is the same in all of N looks once in 10^(N-1) checks. A test that
# plays no game shows its chance only by failing, and so needs more.
set(looks_for_chance 3)
set(looks_without_a_game 3)
set(tries_against_luck 100)
if(MARKING)
    set(looks_for_chance 9)
    set(looks_without_a_game 50)
    set(tries_against_luck 300)
endif()
set(passes_without_a_game "PASSED 0") # as a trace

# Runs a case up to TRIES times, for as long as its outcome is the WANTED one.
macro(run_case_while wanted tries)
    foreach(unused RANGE 1 ${tries})
        run_case(${ARGN})
        if(NOT outcome STREQUAL "${wanted}")
            break()
        endif()
    endforeach()
endmacro()

# Runs a case, and sets `trace` to what it did.
macro(trace_case)
    run_case(${ARGN})
    read_if_there(trace "${case_folder}/trace.txt")
    string(PREPEND trace "${outcome} ")
endmacro()

# Like trace_case, and sets `by_chance` to whether it does something else when it is run again.
macro(look_for_chance)
    set(by_chance OFF)
    trace_case(${ARGN})
    set(first_trace "${trace}")
    set(looks ${looks_for_chance})
    if(trace STREQUAL passes_without_a_game)
        set(looks ${looks_without_a_game})
    endif()
    foreach(unused RANGE 2 ${looks})
        if(by_chance OR outcome STREQUAL "HUNG")
            break()
        endif()
        trace_case(${ARGN})
        if(NOT trace STREQUAL first_trace AND NOT outcome STREQUAL "HUNG")
            set(by_chance ON)
        endif()
    endforeach()
endmacro()
