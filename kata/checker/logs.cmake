# Picks from a log the few lines that a learner needs.
set(ENV{LANGUAGE} en) # an error is known by its English word

# The first COUNT lines of TEXT, indented, with the copy's paths as the learner knows them.
function(excerpt result count text)
    string(REPLACE "${copy}/" "" text "${text}")
    string(REPLACE "${build}/" "" text "${text}")
    string(REGEX REPLACE "CMakeFiles/[a-z_]+\\.dir/(wrapped/)?" "" text "${text}")
    string(REPLACE "\r" "" text "${text}\n")
    set(lines "")
    foreach(unused RANGE 1 ${count})
        if(NOT text MATCHES "^\n*([^\n]+)\n(.*)$")
            break()
        endif()
        set(text "${CMAKE_MATCH_2}")
        string(SUBSTRING "${CMAKE_MATCH_1}" 0 300 line)
        string(APPEND lines "      ${line}\n")
    endforeach()
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# A build's LOG from its first error on, without the build tool's own lines.
function(errors_in result log)
    if(log MATCHES "[^\n]*(: (fatal )?error[: ]|[Uu]ndefined |multiple definition|duplicate symbol).*")
        set(log "${CMAKE_MATCH_0}")
    endif()
    string(REGEX REPLACE "\n(g?make|mingw32-make|ninja|\\[ *[0-9])[^\n]*" "" log "${log}")
    set(${result} "${log}" PARENT_SCOPE)
endfunction()

# In the LOG of a build that worked, a line is a warning in any language if it starts with a place,
# as "game.cpp:12:5: " or "game.cpp(12,5): ", and is not a note.
function(first_warning result log)
    string(REGEX REPLACE "[^\n]*: note: [^\n]*" "" log "${log}")
    string(REGEX MATCH "[^\n]*(:[0-9]+|\\([0-9,]+\\)) ?: [^ \n][^\n]*" warning "${log}")
    excerpt(warning 1 "${warning}")
    set(${result} "${warning}" PARENT_SCOPE)
endfunction()
