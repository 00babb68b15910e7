# Builds the learner's code with this checker, in WORK. It sets `build` and `exe`. It reads `interface`
# from copy.cmake and, if the target "check" has started it, CONFIG and the names in settings.cmake.
set(build "${WORK}/build")
if(CMAKE_HOST_WIN32 OR CMAKE_SYSTEM_NAME STREQUAL "Windows")
    set(exe .exe)
endif()

# Sets `failed` and `log`.
macro(build_target target)
    unset(ENV{MAKEFLAGS}) # of the build that runs this script
    if(CONFIG)
        set(config --config ${CONFIG})
    endif()
    execute_process(COMMAND "${CMAKE_COMMAND}" --build "${build}" --target ${target} ${config}
        --parallel 4 RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
    string(ASCII 27 escape)
    string(REGEX REPLACE "${escape}[[][0-9;]*[mK]" "" log "${log}") # colours
endmacro()

# Deletes the programs, and those objects of the learner's code whose paths match. To leave that to
# the build tool would be to trust the clock, and some compare whole seconds.
function(forget_objects pattern)
    find_files(files "${WORK}" build)
    list(FILTER files INCLUDE REGEX "${pattern}.*\\.(o|obj)$|^build/(cases[a-z_]*|kata_tests|play)(\\.exe)?$")
    list(FILTER files EXCLUDE REGEX "/cases_checker\\.dir/|/cmake_pch\\.") # slow, and the same for all
    foreach(file IN LISTS files)
        file(REMOVE "${WORK}/${file}")
    endforeach()
endfunction()

function(read_if_there result file)
    set(text "")
    if(EXISTS "${file}")
        file(READ "${file}" text ${ARGN})
    endif()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Sets `failed` and `log`.
macro(set_up)
    set(options -DCMAKE_TARGET_MESSAGES=OFF) # make would start a process to print each
    if(EXISTS "${WORK}/settings.cmake")
        list(APPEND options -G "${CMAKE_GENERATOR}" -C "${WORK}/settings.cmake")
    endif()
    read_if_there(settings "${WORK}/settings.cmake")
    # CMake records absolute paths, its own too, and the checker's code is built on the interface.
    file(READ "${copy}/${interface}" interface_code)
    set(setup "${CMAKE_COMMAND} ${CMAKE_VERSION}\n${copy}\n${settings}${interface_code}")
    read_if_there(last_setup "${build}/setup.txt")
    if(NOT setup STREQUAL last_setup)
        print("Setting up. This first run is the slow one.")
        file(REMOVE_RECURSE "${build}")
    endif()

    set(failed 0)
    read_if_there(last_folder "${build}/folder.txt")
    if(MARKING OR NOT FOLDER STREQUAL last_folder)
        file(REMOVE "${build}/setup.txt")
        forget_objects("/")
        execute_process(COMMAND "${CMAKE_COMMAND}" -S "${copy}" -B "${build}" ${options}
            RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE log)
        if(NOT failed)
            file(WRITE "${build}/folder.txt" "${FOLDER}")
            file(WRITE "${build}/setup.txt" "${setup}")
        endif()
    endif()
endmacro()

# Sets `ready`, or concludes with what is wrong.
function(prepare_build)
    set(header guessing_number_game.hpp)
    if(NOT EXISTS "${FOLDER}/src/${header}" AND NOT EXISTS "${FOLDER}/include/${header}")
        cannot_tell("it has no src/${header}" "There is no src/${header}.\n" "put the game there.")
        return()
    elseif(NOT EXISTS "${FOLDER}/${interface}" AND NOT EXISTS "${kata}/${interface}")
        cannot_tell("it has no ${interface}" "There is no ${interface}.\n" "put it back.")
        return()
    endif()

    copy_code()
    find_shared_names(names)
    rename_classes("${names}")
    set_up()
    if(failed)
        excerpt(details 12 "${log}")
        cannot_tell("the checker cannot be set up" "${details}"
            "mend the setup. The kata needs a C++20 compiler, a build tool and GoogleTest.")
    else()
        set(ready ON PARENT_SCOPE)
    endif()
endfunction()

# Sets `built` and `warning_lines`, or finds what is wrong.
function(build_code target)
    build_target(${target})
    keep_warnings("${log}")
    if(failed)
        errors_in(errors_with_checker 3 "${log}")
        build_target(kata_tests) # without the checker, any errors are about the learner's code alone
        if(failed)
            errors_in(errors 15 "${log}")
            add_finding(DOES_NOT_COMPILE "" "${errors}")
            return()
        endif()
        rename_classes("") # one of those names may stand for something else too
        build_target(${target})
    endif()
    if(failed)
        add_finding(CLASHES_WITH_CHECKER "" "${errors_with_checker}")
        return()
    endif()

    if(warning AND NOT PLAY)
        set(warning_lines "The compiler warns:\n${warning}" PARENT_SCOPE)
    endif()
    set(built ON PARENT_SCOPE)
endfunction()

# Builds "cases" again, with the game alone. Sets `failed`.
function(build_without_tests)
    find_sources(sources "${copy}" tests)
    foreach(source IN LISTS sources)
        file(WRITE "${copy}/${source}" "")
    endforeach()
    forget_objects(cases_tests)
    build_target(all_cases)
    set(failed "${failed}" PARENT_SCOPE)
endfunction()
