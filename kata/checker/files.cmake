# A pattern that matches only PATH, even one like "course [2027]".
function(as_pattern result path)
    get_filename_component(path "${path}" ABSOLUTE) # a pattern cannot match "." or ".."
    string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${path}")
    set(${result} "${pattern}" PARENT_SCOPE)
endfunction()

# The files in FOLDER/PART, as paths from FOLDER. A leading dot marks an editor's own file or folder.
function(find_files result folder part)
    as_pattern(pattern "${folder}")
    if(NOT CMAKE_SCRIPT_MODE_FILE)
        set(keep_looking CONFIGURE_DEPENDS)
    endif()
    file(GLOB_RECURSE files RELATIVE "${folder}" ${keep_looking} "${pattern}/${part}/[!.]*")
    list(FILTER files EXCLUDE REGEX "/\\.")
    set(${result} "${files}" PARENT_SCOPE)
endfunction()

function(find_sources result folder part)
    find_files(files "${folder}" ${part})
    list(FILTER files INCLUDE REGEX "\\.(cpp|cc|cxx|c\\+\\+)$")
    set(${result} "${files}" PARENT_SCOPE)
endfunction()
