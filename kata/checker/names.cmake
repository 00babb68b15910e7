# Keeps apart the classes of one name in several test files, which a linker would silently mix up.
# It reads `copy`.

function(classes_in result file)
    file(READ "${file}" code)
    string(REGEX REPLACE "//[^\n]*|/[*][^*]*[*]+([^*/][^*]*[*]+)*/" " " code "${code}")
    string(REGEX REPLACE "[ \t\r\n]+" " " code "${code}")
    string(REGEX MATCHALL "(class|struct) [A-Za-z_][A-Za-z0-9_]*( final)? ?({|:[ A-Za-z])" names "${code}")
    list(TRANSFORM names REPLACE "^[a-z]+ ([A-Za-z0-9_]+).*" "\\1")
    list(FILTER names EXCLUDE REGEX "^(Test|Message|Result)$") # GoogleTest's macros use these words
    list(REMOVE_DUPLICATES names)
    set(${result} "${names}" PARENT_SCOPE)
endfunction()

# Those that more than one file in tests/ defines.
function(find_shared_names result)
    find_files(files "${copy}" tests)
    list(FILTER files INCLUDE REGEX "\\.[ch](pp|c|h|xx|\\+\\+)?$")
    set(seen "")
    set(shared "")
    foreach(file IN LISTS files)
        classes_in(names "${copy}/${file}")
        foreach(name IN LISTS names)
            if(name IN_LIST seen AND NOT name IN_LIST shared)
                list(APPEND shared ${name})
            endif()
        endforeach()
        list(APPEND seen ${names})
    endforeach()
    set(${result} "${shared}" PARENT_SCOPE)
endfunction()

# Writes the header that the build puts ahead of each test file, to give SHARED classes other names.
function(rename_classes shared)
    find_sources(sources "${copy}" tests)
    set(number 0)
    foreach(source IN LISTS sources)
        math(EXPR number "${number} + 1")
        classes_in(names "${copy}/${source}")
        set(header "")
        foreach(name IN LISTS names)
            if(name IN_LIST shared) # GoogleMock comes first, and so keeps any such name of its own
                string(APPEND header "#include <gmock/gmock.h>\n#define ${name} ${name}_kata${number}\n")
            endif()
        endforeach()
        file(CONFIGURE OUTPUT "${copy}/names/${source}.hpp" CONTENT "${header}")
    endforeach()
endfunction()

function(with_own_names result text)
    string(REGEX REPLACE "_kata[0-9]+" "" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()
