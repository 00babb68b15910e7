# Picks from a log the few lines that a learner needs.
set(ENV{LANGUAGE} en) # an error is known by its English word

# TEXT with the copy's paths as the learner knows them.
function(with_own_paths result text)
    string(REPLACE "${copy}/" "" text "${text}")
    string(REPLACE "/" "\\" as_msvc_writes_it "${copy}/")
    string(REPLACE "${as_msvc_writes_it}" "" text "${text}")
    string(REPLACE "${build}/" "" text "${text}")
    string(REGEX REPLACE "CMakeFiles/[a-z_]+\\.dir/(wrapped/)?" "" text "${text}")
    string(REPLACE "\r" "" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The first COUNT lines of TEXT, indented.
function(excerpt result count text)
    with_own_paths(text "${text}\n")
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

# The first COUNT lines of a build's LOG from its first error on, without the build tool's own. If
# that error is in a library, the learner's lines that the compiler names come first.
function(errors_in result count log)
    with_own_paths(log "\n${log}")
    string(REGEX REPLACE "\n(g?make|mingw32-make|ninja|\\[ *[0-9]|[^\n]*: warning[: ])[^\n]*" "" log "${log}")
    set(own_line "(src|tests|include)/[^\n:]+:[0-9]+")
    string(REGEX MATCHALL "[\n ]${own_line}" places "${log}")
    set(defined_twice "multiple definition|duplicate symbol|already defined in") # by each linker
    if(log MATCHES "[^\n]*(: (fatal )?error[: ]|[Uu]ndefined |${defined_twice}).*")
        set(log "${CMAKE_MATCH_0}")
    endif()
    excerpt(errors ${count} "${log}")
    if(places AND log MATCHES "^[^\n]*:[0-9]+: " AND NOT log MATCHES "^${own_line}")
        list(TRANSFORM places STRIP)
        list(REMOVE_DUPLICATES places)
        list(JOIN places "\n" places)
        excerpt(places 4 "${places}")
        set(errors "  Look at these lines of yours, and just before them:\n${places}  They lead to:\n${errors}")
    endif()
    if(log MATCHES "${defined_twice}")
        string(APPEND errors "  Something is defined twice. The usual causes are a function in a header "
            "with no `inline`,\n  an #include of a .cpp file, a copy of a file in src/ or tests/, and a main() in src/.\n")
    endif()
    set(${result} "${errors}" PARENT_SCOPE)
endfunction()

# In the LOG of a build that worked, a line is a warning in any language if it starts with a place,
# as "src/game.cpp:12:5: " or "src\game.cpp(12,5): ", and is not a note. Only a place in the learner's
# own files counts.
function(first_warning result log)
    with_own_paths(log "\n${log}")
    string(REGEX REPLACE "[^\n]*: note: [^\n]*" "" log "${log}")
    set(own_file "(src|tests|include)[/\\][^\n]*")
    string(REGEX MATCH "\n *${own_file}(:[0-9]+|\\([0-9,]+\\)) ?: [^ \n][^\n]*" warning "${log}")
    excerpt(warning 1 "${warning}")
    set(${result} "${warning}" PARENT_SCOPE)
endfunction()

# A compiler warns only while it compiles, so a source's first warning is kept until it is compiled
# again. Sets `warning` to one in the LOG, or else to one that was kept.
function(keep_warnings log)
    first_warning(warning "${log}")
    find_sources(sources "${copy}" src)
    find_sources(tests "${copy}" tests)
    foreach(source IN LISTS sources tests)
        set(wrapper "wrapped/${source}.cpp")
        string(REPLACE " " "_" object "${wrapper}.o")
        string(FIND "${log}" "${object}" compiled_at)
        string(FIND "${log}" "${wrapper}:" warned_at) # "In file included from"
        if(warned_at GREATER -1)
            string(SUBSTRING "${log}" ${warned_at} -1 rest)
            string(REPLACE "${wrapper}:" "" rest "${rest}")
            string(REGEX REPLACE "wrapped/[^\n]*\\.cpp:.*" "" rest "${rest}") # the next source's
            first_warning(its_warning "${rest}")
            file(WRITE "${build}/${wrapper}.txt" "${its_warning}")
        elseif(compiled_at GREATER -1)
            file(REMOVE "${build}/${wrapper}.txt")
        endif()
        if(NOT warning)
            read_if_there(warning "${build}/${wrapper}.txt")
        endif()
    endforeach()
    set(warning "${warning}" PARENT_SCOPE)
endfunction()
