# The files in FOLDER/PART, as paths from FOLDER. A leading dot marks an editor's own file.
function(find_files result folder part)
    string(REGEX REPLACE "[][*?]" "[\\0]" literal "${folder}") # as in "course [2027]"
    if(NOT CMAKE_SCRIPT_MODE_FILE)
        set(keep_looking CONFIGURE_DEPENDS)
    endif()
    file(GLOB_RECURSE files RELATIVE "${folder}" ${keep_looking} "${literal}/${part}/[!.]*")
    set(${result} "${files}" PARENT_SCOPE)
endfunction()

function(find_sources result folder part)
    find_files(files "${folder}" ${part})
    list(FILTER files INCLUDE REGEX "\\.(cpp|cc|cxx|c\\+\\+)$")
    set(${result} "${files}" PARENT_SCOPE)
endfunction()
