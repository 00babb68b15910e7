# Usage: run_within(SECONDS SCRATCH_FOLDER WORKING_FOLDER COMMAND...). Sets `failed` and `log`.
#
# Runs the command as a test of CTest's, which at the limit ends the processes that it started too.
# CMake's own TIMEOUT would leave them running, to hold the lock or to write into the next build.
function(run_within seconds scratch_folder working_folder)
    set(command "")
    math(EXPR last "${ARGC} - 1")
    foreach(index RANGE 3 ${last}) # ARGN would split a word at its ";"
        string(APPEND command " [==[${ARGV${index}}]==]")
    endforeach()
    file(WRITE "${scratch_folder}/CTestTestfile.cmake" "add_test(command${command})\n"
        "set_tests_properties(command PROPERTIES WORKING_DIRECTORY [==[${working_folder}]==])\n")
    execute_process(COMMAND "${CMAKE_CTEST_COMMAND}" --timeout ${seconds} --output-on-failure
        WORKING_DIRECTORY "${scratch_folder}" INPUT_FILE "${WORK}/empty.txt"
        RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_QUIET)
    set(failed "${failed}" PARENT_SCOPE)
    set(log "${log}" PARENT_SCOPE)
endfunction()
