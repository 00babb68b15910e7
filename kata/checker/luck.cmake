# Nothing is earned by luck: what depends on chance must come out the same in a great many tries.
# It sets `tries_against_luck`.

# Chance that goes one way with a probability of P stays unseen in about P^looks of all checks.
set(looks 3)
set(tries_against_luck 100)
if(MARKING)
    set(looks 50)
    set(tries_against_luck 300)
endif()
string(TIMESTAMP now %s)
math(EXPR hurry_after "${now} + 120") # from then on 9 looks do, so that slow tests get marked in time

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

# Sets `first_trace` as trace_case would, and `by_chance` to whether another run does something else.
macro(look_for_chance)
    set(by_chance OFF)
    trace_case(${ARGN})
    set(first_trace "${trace}")
    foreach(look RANGE 2 ${looks})
        string(TIMESTAMP now %s)
        if(by_chance OR outcome STREQUAL "HUNG" OR (look GREATER 9 AND now GREATER hurry_after))
            break()
        endif()
        trace_case(${ARGN})
        if(NOT trace STREQUAL first_trace AND NOT outcome STREQUAL "HUNG")
            set(by_chance ON)
        endif()
    endforeach()
endmacro()
