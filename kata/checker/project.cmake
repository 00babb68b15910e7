# Finds the one project in a folder that was handed in, wherever an archiver put it.

# Any of these files shows that a folder is a project.
set(signs checker/check.cmake src/guessing_number_game.hpp include/guessing_number_game.hpp
    tests/guessing_number_game_test.cpp)

# Adds to `projects` those at or below FOLDER/PATH, and to `strays` the files that it meets. It does
# not look inside a project, where solution/ and a build's copy would pass for others.
function(search path)
    set(here "${FOLDER}/${path}")
    foreach(sign IN LISTS signs)
        if(EXISTS "${here}/${sign}")
            set(projects ${projects} "${path}" PARENT_SCOPE)
            return()
        endif()
    endforeach()
    as_pattern(pattern "${here}")
    file(GLOB names RELATIVE "${here}" "${pattern}/[!.]*")
    foreach(name IN LISTS names)
        if(IS_DIRECTORY "${here}/${name}" AND NOT IS_SYMLINK "${here}/${name}")
            search("${path}/${name}")
        else()
            list(APPEND strays "${path}/${name}")
        endif()
    endforeach()
    set(projects "${projects}" PARENT_SCOPE)
    set(strays "${strays}" PARENT_SCOPE)
endfunction()

# Moves FOLDER to the one project in it and sets `found`, or concludes with why there is none.
function(find_project)
    if(NOT EXISTS "${FOLDER}")
        cannot_tell("there is no such folder" "" "check the folder's name.")
        return()
    elseif(NOT IS_DIRECTORY "${FOLDER}")
        cannot_tell("it is a file, not a folder" "" "unpack it if it is an archive, and mark that folder.")
        return()
    endif()
    search(.)
    list(LENGTH projects count)
    if(count GREATER 1)
        list(JOIN projects ", " names)
        cannot_tell("it holds several projects: ${names}" "" "say which of them is to be marked.")
    elseif(count EQUAL 1)
        set(FOLDER "${FOLDER}/${projects}" PARENT_SCOPE)
        set(found ON PARENT_SCOPE)
    elseif(strays MATCHES "/guessing_number_game(_test)?\\.[ch]pp(;|$)")
        cannot_tell("the work is there, but not in src/ and tests/" ""
            "move the game's files to src/, and the tests to tests/.")
    elseif(strays MATCHES "([^;]+\\.(zip|7z|rar|tar|tgz|gz|xz|bz2))(;|$)")
        cannot_tell("it holds an archive that is not unpacked: ${CMAKE_MATCH_1}" ""
            "unpack it, and mark it again.")
    else()
        set(found ON PARENT_SCOPE) # so that the build says what it lacks
    endif()
endfunction()
