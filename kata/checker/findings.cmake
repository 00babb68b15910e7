# What can keep a check from "All done". The other parts say what they have found, this list alone
# says what matters most, and report.cmake has the words.
set(finding_order
    NO_TESTS
    DOES_NOT_COMPILE
    CLASHES_WITH_CHECKER
    FAILS_OUTSIDE_TESTS
    TOO_MANY_HANGS
    MISSING_RETURN
    UNINITIALISED
    GAME_BY_CHANCE
    TEST_BY_CHANCE
    NO_REFUSAL_YET
    WRONG_TEST
    WRONG_TEST_OR_TYPE
    WRONG_DOUBLE
    FAILING_TEST
    TEST_NOT_RUN
    TEST_NOT_TRIED
    SHARED_STATE
    UNCOUNTED_TEST
    MISSED_FAULT
    WRONG_STEP
    WRONG_BEYOND_STEPS
    NEEDS_CHECKER
    MIXED_UP_CLASSES)

# Usage: add_finding(NAME [SUBJECT [DETAILS]]). Of several with one NAME, the first is kept.
function(add_finding name)
    get_property(known GLOBAL PROPERTY found_${name})
    if(known)
        return()
    endif()
    set_property(GLOBAL PROPERTY found_${name} ON)
    if(ARGC GREATER 1)
        set_property(GLOBAL PROPERTY subject_of_${name} "${ARGV1}")
    endif()
    if(ARGC GREATER 2)
        set_property(GLOBAL PROPERTY details_of_${name} "${ARGV2}")
    endif()
endfunction()

# The names of those found so far, the most important first.
function(list_findings result)
    set(names "")
    foreach(name IN LISTS finding_order)
        get_property(known GLOBAL PROPERTY found_${name})
        if(known)
            list(APPEND names ${name})
        endif()
    endforeach()
    set(${result} "${names}" PARENT_SCOPE)
endfunction()
