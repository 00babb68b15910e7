# Runs each case in a process of its own, so that a hang or a crash is only a result. main.cpp says
# what the program "cases" takes and gives.

# A case takes a few thousandths of this, so a busy laptop has time to spare.
set(seconds_allowed 10)

# The outcomes of a case, and how a report words them.
set(verb_PASSED "passes")
set(verb_FAILED "fails")
set(verb_NOT_RUN "is not run")
set(verb_DOUBLE_GONE "uses a double that is gone")
set(verb_HUNG "hangs")
set(verb_CRASHED "crashes or ends the program")

# Sets `outcome`, its `verb`, and `evidence` to lines that show why.
function(run_case seconds)
    set(program "${build}/cases")
    if(EXISTS "${program}.exe")
        string(APPEND program .exe)
    endif()
    file(WRITE "${WORK}/failure.txt" "")
    file(WRITE "${WORK}/empty.txt" "")
    execute_process(COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${program}" ${ARGN}
        WORKING_DIRECTORY "${WORK}" TIMEOUT ${seconds} RESULT_VARIABLE status
        INPUT_FILE "${WORK}/empty.txt" OUTPUT_FILE "${WORK}/output.txt" ERROR_FILE "${WORK}/output.txt")

    set(exits PASSED FAILED NOT_RUN DOUBLE_GONE)
    if(status MATCHES "^4([0-3])$")
        list(GET exits ${CMAKE_MATCH_1} outcome)
    elseif(status MATCHES "timeout")
        set(outcome HUNG)
    else()
        set(outcome CRASHED)
    endif()
    file(READ "${WORK}/output.txt" output LIMIT 2000)
    file(READ "${WORK}/failure.txt" failure LIMIT 4000)
    file(REMOVE "${WORK}/output.txt")
    excerpt(output 5 "${output}")
    excerpt(failure 12 "${failure}")
    set(outcome "${outcome}" PARENT_SCOPE)
    set(verb "${verb_${outcome}}" PARENT_SCOPE)
    set(evidence "${output}${failure}" PARENT_SCOPE)
endfunction()
