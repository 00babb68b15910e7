# Finds the one project in a folder that was handed in, wherever an archiver put it.

# Any of these files shows that a folder is a project.
set(signs checker/check.cmake src/guessing_number_game.hpp include/guessing_number_game.hpp
    tests/guessing_number_game_test.cpp)

# Adds a line to `projects` for each at or below FOLDER/PATH, and to `strays` for each file that it
# meets. It does not look inside a project, where solution/ and a build's copy would pass for others.
function(search path)
    set(here "${FOLDER}/${path}")
    foreach(sign IN LISTS signs)
        if(EXISTS "${here}/${sign}")
            set(projects "${projects}${path}\n" PARENT_SCOPE)
            return()
        endif()
    endforeach()
    # A list would split a name at its ";". Seen from below, each starts with "../", which none holds.
    as_pattern(pattern "${here}")
    file(GLOB names RELATIVE "${here}/.below" "${pattern}/[!.]*")
    string(REPLACE ";../" "/" names ";${names}")
    while(names MATCHES "^/([^/]+)(.*)$")
        set(name "${CMAKE_MATCH_1}")
        set(names "${CMAKE_MATCH_2}")
        if(IS_DIRECTORY "${here}/${name}" AND NOT IS_SYMLINK "${here}/${name}")
            search("${path}/${name}")
        else()
            string(APPEND strays "${path}/${name}\n")
        endif()
    endwhile()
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
    string(REGEX REPLACE "\n$" "" projects "${projects}")
    if(projects MATCHES "\n")
        string(REPLACE "\n" ", " names "${projects}")
        cannot_tell("it holds several projects: ${names}" "" "say which of them is to be marked.")
    elseif(NOT projects STREQUAL "")
        set(FOLDER "${FOLDER}/${projects}" PARENT_SCOPE)
        set(found ON PARENT_SCOPE)
    elseif(strays MATCHES "/guessing_number_game(_test)?\\.[ch]pp\n")
        cannot_tell("the work is there, but not in src/ and tests/" ""
            "move the game's files to src/, and the tests to tests/.")
    elseif(strays MATCHES "([^\n]+\\.(zip|7z|rar|tar|tgz|gz|xz|bz2))\n")
        cannot_tell("it holds an archive that is not unpacked: ${CMAKE_MATCH_1}" ""
            "unpack it, and mark it again.")
    else()
        set(found ON PARENT_SCOPE) # so that the build says what it lacks
    endif()
endfunction()
