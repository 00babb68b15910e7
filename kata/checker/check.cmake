# Usage: cmake [-DNAME=VALUE...] -P check.cmake [-- FOLDER_TO_MARK...]
#   FOLDER   holds the src/, tests/ and include/ to check; by default, the kata
#   WORK     a folder of the checker's own; by default, .check/ in the kata
#   SUCCESS  a file to make if all is well, in place of failing if it is not
#   PLAY     only build the game, to play it
#   MARKING  find the project in FOLDER, build it afresh, and leave the result for marking.cmake
# Every part may read those five, `exe`, and the folders `kata`, `copy`, `build` and `case_folder`. What
# else it shares is named at its top. A function's comment names what that sets for its caller.
cmake_minimum_required(VERSION 3.22)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH kata)
if(NOT FOLDER)
    set(FOLDER "${kata}")
endif()
string(REGEX REPLACE "(.)/$" "\\1" FOLDER "${FOLDER}") # without which -D drops a last space
if(NOT WORK)
    set(WORK "${kata}/.check")
endif()
file(WRITE "${WORK}/empty.txt" "") # the input of all that is run
include("${WORK}/settings.cmake" OPTIONAL)
foreach(part files copy names logs build time_limit cases luck findings judge_game judge_tests
        judge report project marking)
    include("${CMAKE_CURRENT_LIST_DIR}/${part}.cmake")
endforeach()

function(print text)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${text}" ERROR_QUIET)
endfunction()

function(cannot_tell reason details next)
    add_finding(CANNOT_START "${reason}" "${details}Next, ${next}")
    report()
endfunction()

# Sets `all_well`, and says why not.
function(check_folder)
    file(LOCK "${WORK}" DIRECTORY GUARD FUNCTION)
    if(MARKING)
        find_project()
    endif()
    if(found OR NOT MARKING)
        prepare_build()
    endif()
    if(ready AND PLAY)
        build_code(play)
        if(NOT built)
            report()
        endif()
    elseif(ready)
        judge()
    endif()
    file(REMOVE "${WORK}/output.txt") # huge, after a loop that prints
    get_property(findings GLOBAL PROPERTY findings)
    if(NOT findings)
        set(all_well ON PARENT_SCOPE)
    endif()
endfunction()

set(first_folder ${CMAKE_ARGC})
foreach(index RANGE ${CMAKE_ARGC})
    if(CMAKE_ARGV${index} STREQUAL "--")
        math(EXPR first_folder "${index} + 1")
    endif()
endforeach()
if(first_folder LESS CMAKE_ARGC)
    mark_folders(${first_folder})
else()
    check_folder()
endif()

if(all_well AND SUCCESS)
    file(TOUCH "${SUCCESS}")
elseif(NOT all_well AND NOT SUCCESS)
    message(FATAL_ERROR "Not done yet: see above.")
endif()
