# It is a copy that is built, and a file is copied only when its contents differ. So contents decide
# what is rebuilt, whatever the times of the learner's files say.
set(copy "${WORK}/copy")
set(interface include/random_number_generator.hpp)

function(copy_file folder file)
    configure_file("${folder}/${file}" "${copy}/${file}" COPYONLY NO_SOURCE_PERMISSIONS)
endfunction()

function(mirror folder part)
    find_files(wanted "${folder}" ${part})
    find_files(present "${copy}" ${part})
    foreach(file IN LISTS present)
        if(NOT file IN_LIST wanted AND NOT file STREQUAL interface)
            file(REMOVE "${copy}/${file}")
        endif()
    endforeach()
    foreach(file IN LISTS wanted)
        copy_file("${folder}" "${file}")
    endforeach()
endfunction()

# The learner's code comes from FOLDER, and all that judges it from this kata.
function(copy_code)
    if(MARKING) # where the last student had a folder, this one may have a file
        file(REMOVE_RECURSE "${copy}/src" "${copy}/tests")
    endif()
    foreach(part include src tests)
        mirror("${FOLDER}" ${part})
    endforeach()
    find_sources(tests "${copy}" tests)
    if(NOT tests) # the build needs one
        file(WRITE "${copy}/tests/guessing_number_game_test.cpp" "")
    endif()
    if(NOT EXISTS "${FOLDER}/${interface}")
        copy_file("${kata}" ${interface})
    endif()
    foreach(part checker play)
        mirror("${kata}" ${part})
    endforeach()
    copy_file("${kata}" CMakeLists.txt)
endfunction()
