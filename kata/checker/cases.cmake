# Runs each case in a process of its own, so that a hang or a crash is only a result. main.cpp says
# what the program "cases" takes and gives. This sets `case_folder` and `seconds_for_a_slow_case`.

# Each case starts here, with nothing that an earlier one or an earlier student left.
set(case_folder "${WORK}/case")

function(clean_case_folder)
    file(REMOVE_RECURSE "${case_folder}")
    file(MAKE_DIRECTORY "${case_folder}")
endfunction()

# A case ends itself at its time limit (watchdog.cpp). The limit falls with each hang, so that all
# the hangs of a check take under 30 seconds.
set_property(GLOBAL PROPERTY hangs 0)
set(seconds_for_a_slow_case 10) # the first to take over a second is announced, and tried again so
set(seconds_by_hangs 1 ${seconds_for_a_slow_case} 3 1) # and then the watchdog's own fifth of one
set(most_hangs 29) # after which no case is tried

# The outcomes of a case, for the exit codes from 40 on in case.hpp. Any other ending is CRASHED.
set(outcomes PASSED FAILED NOT_RUN DOUBLE_GONE HUNG MISSING_RETURN LACKS_REFUSAL)
set(sanitizer_says ": runtime error: execution reached the end of a value-returning function")

# How a report words each outcome.
set(verb_FAILED "fails")
set(verb_NOT_RUN "is not run")
set(verb_DOUBLE_GONE "uses a double that is gone or was made too late")
set(verb_HUNG "hangs")
set(verb_MISSING_RETURN "meets a missing return")
set(verb_NOT_TRIED "is not tried, after so many hangs")
set(verb_CRASHED "crashes or ends the program")

# Variables such as GTEST_BREAK_ON_FAILURE would change how a test ends, or whether it runs.
function(unset_googletest_variables)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE environment)
    string(REGEX MATCHALL "GTEST_[A-Z0-9_]+" names "${environment}")
    foreach(name IN LISTS names)
        unset(ENV{${name}})
    endforeach()
endfunction()

# The last lines that a case printed, which show how far it came.
function(last_output result)
    file(SIZE "${WORK}/output.txt" size)
    set(offset 0)
    if(size GREATER 4000)
        math(EXPR offset "${size} - 4000")
    endif()
    file(READ "${WORK}/output.txt" output OFFSET ${offset})

    # GoogleMock says that its warning is safe to ignore, but here it is usually the cause.
    set(advice "")
    if(output MATCHES "Uninteresting mock function call - returning default")
        set(advice "      The mock was called too early: write EXPECT_CALL before you make the game.\n")
    endif()
    set(warning "GMOCK WARNING|Uninteresting mock| +Function call:| +Returns:|NOTE: You can safely")
    string(REGEX REPLACE "\n(${warning})[^\n]*" "" output "${output}")

    string(REGEX REPLACE "[\r\n]+" "\n" output "${output}\n")
    string(REPEAT "[^\n]+\n" 5 five_lines)
    if(output MATCHES "^.+\n(${five_lines})$")
        set(output "...\n${CMAKE_MATCH_1}")
    endif()
    excerpt(output 6 "${output}")
    set(${result} "${output}${advice}" PARENT_SCOPE)
endfunction()

# Lines that show why the last case did not pass.
function(read_evidence result)
    last_output(output)
    read_if_there(failure "${case_folder}/failure.txt" LIMIT 4000)
    excerpt(failure 12 "${failure}")
    if(outcome STREQUAL "CRASHED")
        string(REGEX REPLACE "^-?[0-9]+$" "exit code \\0" ending "${status}")
        string(APPEND failure "      It ended with: ${ending}. To find where, run kata_tests in "
            "a debugger. README.md says how.\n")
    endif()
    set(${result} "${output}${failure}" PARENT_SCOPE)
endfunction()

# Usage: run_case(WORD... [BUILD _optimised] [GAME NAME] [FAULT NUMBER] [FILL NUMBER])
# Sets `outcome` and its `verb`, and `status` to how the process ended.
function(run_case)
    cmake_parse_arguments(case "" "BUILD;GAME;FAULT;FILL" "" ${ARGN})
    foreach(choice GAME FAULT FILL)
        unset(ENV{KATA_${choice}})
        set(ENV{KATA_${choice}} ${case_${choice}})
    endforeach()
    set(program "${build}/cases${case_BUILD}${exe}")
    clean_case_folder()
    file(WRITE "${WORK}/output.txt" "")
    get_property(hangs GLOBAL PROPERTY hangs)
    set(outcome NOT_TRIED)
    if(hangs LESS most_hangs)
        set(seconds 0)
        if(hangs LESS 4)
            list(GET seconds_by_hangs ${hangs} seconds)
        endif()
        set(ENV{KATA_SECONDS} ${seconds})
        execute_process(COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${program}" ${case_UNPARSED_ARGUMENTS}
            WORKING_DIRECTORY "${case_folder}" RESULT_VARIABLE status INPUT_FILE "${WORK}/empty.txt"
            OUTPUT_FILE "${WORK}/output.txt" ERROR_FILE "${WORK}/output.txt")
        set(outcome CRASHED)
        if(status MATCHES "^4([0-6])$")
            list(GET outcomes ${CMAKE_MATCH_1} outcome)
        endif()
    endif()

    if(outcome STREQUAL "CRASHED") # a sanitizer's library takes the place of missing_return.cpp
        file(STRINGS "${WORK}/output.txt" line LIMIT_INPUT 100000 ENCODING UTF-8 REGEX "${sanitizer_says}")
        if(line MATCHES "^(.*:[0-9]+):[0-9]+${sanitizer_says}")
            set(outcome MISSING_RETURN)
            file(WRITE "${case_folder}/failure.txt" "${CMAKE_MATCH_1}")
        endif()
    endif()

    if(outcome STREQUAL "MISSING_RETURN")
        read_if_there(place "${case_folder}/failure.txt")
        with_own_paths(place "${place}")
        add_finding(MISSING_RETURN "${place}")
    elseif(outcome STREQUAL "HUNG")
        math(EXPR hangs "${hangs} + 1")
        set_property(GLOBAL PROPERTY hangs ${hangs})
        if(hangs EQUAL 1)
            print("Something is slow, or hangs. Waiting for it takes up to half a minute.")
            run_case(${ARGN})
        elseif(hangs EQUAL most_hangs)
            add_finding(TOO_MANY_HANGS)
        endif()
    endif()
    set(status "${status}" PARENT_SCOPE)
    set(outcome "${outcome}" PARENT_SCOPE)
    set(verb "${verb_${outcome}}" PARENT_SCOPE)
endfunction()
