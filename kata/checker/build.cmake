# Builds the learner's code with this checker, in WORK.
set(build "${WORK}/build")

# Sets `failed` and `log`.
macro(build_target target)
    unset(ENV{MAKEFLAGS}) # of the build that runs this script
    set(config "")
    if(CONFIG)
        set(config --config ${CONFIG})
    endif()
    execute_process(COMMAND "${CMAKE_COMMAND}" --build "${build}" --target ${target} ${config}
        --parallel 4 RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
    string(ASCII 27 escape)
    string(REGEX REPLACE "${escape}[[][0-9;]*[mK]" "" log "${log}") # colours
endmacro()

# Deletes all that was built from the last folder's code. To leave that to the build tool would be
# to trust the clock, and some compare whole seconds.
function(forget_last_folder)
    find_files(files "${WORK}" build)
    list(FILTER files INCLUDE REGEX "\\.(o|obj)$|^build/(cases|kata_tests|play)(\\.exe)?$")
    list(FILTER files EXCLUDE REGEX "/cases_checker\\.dir/|/cmake_pch\\.") # slow, and the same for all
    foreach(file IN LISTS files)
        file(REMOVE "${WORK}/${file}")
    endforeach()
endfunction()

function(read_if_there result file)
    set(text "")
    if(EXISTS "${file}")
        file(READ "${file}" text)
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
        print_progress("Setting up. This first run is the slow one.")
        file(REMOVE_RECURSE "${build}")
    endif()

    set(failed 0)
    read_if_there(last_folder "${build}/folder.txt")
    if(MARKING OR NOT FOLDER STREQUAL last_folder)
        file(REMOVE "${build}/setup.txt")
        forget_last_folder()
        execute_process(COMMAND "${CMAKE_COMMAND}" -S "${copy}" -B "${build}" ${options}
            RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE log)
        if(NOT failed)
            file(WRITE "${build}/folder.txt" "${FOLDER}")
            file(WRITE "${build}/setup.txt" "${setup}")
        endif()
    endif()
endmacro()

# Leaves the function that it stands in, with a report that ends in the next thing to do.
macro(give_up reason next)
    set(report "${report}${details}Next, ${next}" PARENT_SCOPE)
    set(summary "cannot tell: ${reason}" PARENT_SCOPE)
    return()
endmacro()

set(relied_on [[
The checker puts its own games in place of yours, so it relies on:
  - GuessingNumberGame, in no namespace, with the starter's constructor and guess_number(int)
  - tests that use no other member of the game
  - include/random_number_generator.hpp as the starter has it
  - no main() in src/ or tests/, and `inline` on a function that a header defines outside a class
]])

# Sets `built`, and adds any problem to `report` and `summary`.
function(build_code target)
    set(details "")
    set(header guessing_number_game.hpp)
    if(NOT EXISTS "${FOLDER}/src/${header}" AND NOT EXISTS "${FOLDER}/include/${header}")
        set(details "There is no src/${header}.\n")
        give_up("it has no src/${header}" "put the game there.")
    endif()
    if(NOT EXISTS "${FOLDER}/${interface}" AND NOT EXISTS "${kata}/${interface}")
        set(details "There is no ${interface}.\n")
        give_up("it has no ${interface}" "put it back.")
    endif()
    find_sources(sources "${FOLDER}" tests)
    if(NOT sources)
        set(details "There is no .cpp file in tests/.\n")
        give_up("it has no .cpp file in tests/" "put one there.")
    endif()

    copy_code()
    set_up()
    if(failed)
        excerpt(details 12 "${log}")
        give_up("the checker cannot be set up"
            "mend the setup. The kata needs a C++20 compiler, a build tool and GoogleTest.")
    endif()

    build_target(${target})
    keep_warnings("${log}")
    if(failed)
        errors_in(first_error 3 "${log}")
        # Without the checker, any errors are about the learner's code alone.
        build_target(kata_tests)
        if(NOT failed)
            set(details "Your code compiles, but not with the checker:\n${first_error}${relied_on}")
            give_up("it does not compile with the checker" "put back whichever of these has changed.")
        endif()
        errors_in(errors 15 "${log}")
        set(details "Your code does not compile.\n${errors}")
        give_up("it does not compile" "mend the first of these errors.")
    endif()

    if(warning AND NOT PLAY)
        set(report "The compiler warns:\n${warning}" PARENT_SCOPE)
    endif()
    set(built ON PARENT_SCOPE)
endfunction()
