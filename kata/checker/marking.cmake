# Marks the folders of a class: prints a line for each, and keeps its report and its row of marks.csv.

# The absolute path of the folder that argument INDEX names.
function(folder_argument result index)
    file(REAL_PATH . here) # so that ".." means what it meant to the shell
    get_filename_component(folder "${CMAKE_ARGV${index}}" ABSOLUTE BASE_DIR "${here}")
    set(${result} "${folder}" PARENT_SCOPE)
endfunction()

# Sets `reports` to a new folder, so that it has no report of an earlier marking and spoils none.
function(make_reports_folder)
    file(LOCK "${WORK}" DIRECTORY GUARD FUNCTION)
    set(number 1)
    while(EXISTS "${WORK}/reports/${number}")
        math(EXPR number "${number} + 1")
    endwhile()
    file(MAKE_DIRECTORY "${WORK}/reports/${number}")
    set(reports "${WORK}/reports/${number}" PARENT_SCOPE)
endfunction()

# Sets `class` to the deepest folder that has all those to mark below it.
function(find_class first last)
    foreach(index RANGE ${first} ${last})
        folder_argument(folder ${index})
        cmake_path(GET folder PARENT_PATH parent)
        if(index EQUAL first)
            set(class "${parent}")
        endif()
        string(FIND "${parent}/" "${class}/" at)
        while(NOT at EQUAL 0 AND class MATCHES "^(.*)/")
            set(class "${CMAKE_MATCH_1}")
            string(FIND "${parent}/" "${class}/" at)
        endwhile()
    endforeach()
    set(class "${class}" PARENT_SCOPE)
endfunction()

# Names the report after the folder's place in the class: ada.txt, or ada-kata.txt for ada/kata.
function(keep_report place text)
    string(REGEX REPLACE "[/:]" "-" name "${place}")
    set(file "${reports}/${name}.txt")
    set(number 1)
    while(EXISTS "${file}")
        math(EXPR number "${number} + 1")
        set(file "${reports}/${name}-${number}.txt")
    endwhile()
    file(WRITE "${file}" "${place}: ${text}")
endfunction()

# A spreadsheet would take =1+1 for a formula and 007 for a number, but not after an apostrophe.
function(as_cell result text)
    string(REGEX REPLACE "^[-=+@.0-9 \t\r].*" "'\\0" text "${text}")
    string(REPLACE "\"" "\"\"" text "${text}")
    set(${result} "\"${text}\"" PARENT_SCOPE)
endfunction()

function(keep_marks place line)
    set(counts ",,,,,")
    set(count "[a-z]+ ([0-9]+) of ([0-9]+), ")
    if(line MATCHES "^${count}${count}${count}")
        string(REGEX REPLACE "^${count}${count}${count}.*" "\\1,\\2,\\3,\\4,\\5,\\6" counts "${line}")
        string(REGEX REPLACE "${count}" "" line "${line}")
    endif()
    as_cell(folder "${place}")
    as_cell(verdict "${line}")
    file(APPEND "${reports}/marks.csv" "${folder},${counts},${verdict}\n")
endfunction()

# Each folder has a process of its own, so that nothing in one can stop the others. That process
# prints the folder's line, and then its report.
function(mark_folders first)
    set(all_well ON PARENT_SCOPE)
    math(EXPR last "${CMAKE_ARGC} - 1")
    find_class(${first} ${last})
    make_reports_folder()
    string(ASCII 239 187 191 byte_order_mark) # by which Excel knows UTF-8
    file(WRITE "${reports}/marks.csv"
        "${byte_order_mark}folder,tests_passed,tests,steps_done,steps,faults_caught,faults,verdict\n")
    set(success "${reports}/success")
    foreach(index RANGE ${first} ${last})
        folder_argument(folder ${index})
        execute_process(COMMAND "${CMAKE_COMMAND}" -DMARKING=ON "-DFOLDER=${folder}" "-DWORK=${WORK}"
            "-DSUCCESS=${success}" -P "${CMAKE_SCRIPT_MODE_FILE}" TIMEOUT 600
            OUTPUT_VARIABLE text ERROR_VARIABLE error)
        if(text STREQUAL "")
            string(REPLACE "${folder}/" "" error "${error}")
            excerpt(error 1 "${error}")
            set(text "cannot tell: its files cannot be read, or it takes over ten minutes\n\n${error}")
        endif()
        file(RELATIVE_PATH place "${class}/" "${folder}")
        string(REGEX MATCH "[^\r\n]+" line "${text}")
        keep_report("${place}" "${text}")
        keep_marks("${place}" "${line}")
        print("${CMAKE_ARGV${index}}: ${line}")
        if(NOT EXISTS "${success}")
            set(all_well OFF PARENT_SCOPE)
        endif()
        file(REMOVE "${success}")
    endforeach()
    message(NOTICE "The marks are in ${reports}/marks.csv")
    message(NOTICE "Each folder's full report is in ${reports}")
endfunction()
