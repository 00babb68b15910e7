# Marks the folders of a class: prints a line for each, and keeps its report and its row of marks.csv.
# It sets `all_well`.

# Each folder is checked by a process of its own, so that nothing in one can stop the others. That
# process leaves its result here.
set(marking "${WORK}/marking")
set(seconds_for_a_folder 600) # the "ten minutes" of the verdict below, and of README.md

# The COUNTS are a pair each for the tests, the steps and the faults. One that is not known is empty.
function(leave_result report verdict counts)
    file(WRITE "${marking}/report.txt" "${report}")
    file(WRITE "${marking}/counts.txt" "${counts}")
    file(WRITE "${marking}/verdict.txt" "${verdict}")
endfunction()

# Sets `report`, `verdict` and `counts`.
function(mark_folder folder)
    file(REMOVE_RECURSE "${marking}")
    # It starts where this one did, so that a relative CMAKE_PREFIX_PATH means the same.
    run_within(${seconds_for_a_folder} "${marking}" "${CMAKE_CURRENT_BINARY_DIR}"
        "${CMAKE_COMMAND}" -DMARKING=ON "-DFOLDER=${folder}/" "-DWORK=${WORK}"
        "-DSUCCESS=${marking}/success" -P "${CMAKE_SCRIPT_MODE_FILE}")
    if(NOT EXISTS "${marking}/verdict.txt")
        string(REPLACE "${folder}/" "" log "${log}")
        string(REGEX MATCH "CMake Error[^\n]*" error "${log}")
        if(NOT error) # so it was ended, and its build may hold half a file
            file(REMOVE "${build}/setup.txt")
        endif()
        excerpt(error 1 "${error}")
        set(verdict "cannot tell: its files cannot be read, or it takes over ten minutes")
        leave_result("${error}" "${verdict}" ";;;;;")
    endif()
    foreach(part report verdict counts)
        file(READ "${marking}/${part}.txt" text)
        set(${part} "${text}" PARENT_SCOPE)
    endforeach()
endfunction()

# The absolute path of the folder that argument INDEX names.
function(folder_argument result index)
    file(REAL_PATH . here) # so that ".." means what it meant to the shell
    get_filename_component(folder "${CMAKE_ARGV${index}}" ABSOLUTE BASE_DIR "${here}")
    set(${result} "${folder}" PARENT_SCOPE)
endfunction()

# Sets `reports` to a new folder, so that it has no report of an earlier marking and spoils none.
function(make_reports_folder)
    set(number 1)
    while(EXISTS "${WORK}/reports/${number}")
        math(EXPR number "${number} + 1")
    endwhile()
    file(MAKE_DIRECTORY "${WORK}/reports/${number}")
    set(reports "${WORK}/reports/${number}" PARENT_SCOPE)
endfunction()

# Sets `class` to the deepest folder that has all those to mark below it.
function(find_class first last)
    folder_argument(class ${first})
    foreach(index RANGE ${first} ${last})
        folder_argument(folder ${index})
        string(FIND "${folder}" "${class}/" at)
        while(NOT at EQUAL 0 AND class MATCHES "^(.*)/")
            set(class "${CMAKE_MATCH_1}")
            string(FIND "${folder}" "${class}/" at)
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

function(keep_marks place counts verdict)
    list(JOIN counts "," cells)
    as_cell(folder "${place}")
    as_cell(verdict "${verdict}")
    file(APPEND "${reports}/marks.csv" "${folder},${cells},${verdict}\n")
endfunction()

function(as_line result counts verdict)
    set(line "")
    foreach(name tests steps faults)
        list(POP_FRONT counts earned possible)
        if(possible MATCHES "[0-9]")
            string(APPEND line "${name} ${earned} of ${possible}, ")
        endif()
    endforeach()
    set(${result} "${line}${verdict}" PARENT_SCOPE)
endfunction()

function(mark_folders first)
    file(LOCK "${WORK}/marking.lock") # one marking at a time
    set(all_well ON PARENT_SCOPE)
    math(EXPR last "${CMAKE_ARGC} - 1")
    find_class(${first} ${last})
    make_reports_folder()
    string(ASCII 239 187 191 byte_order_mark) # by which Excel knows UTF-8
    file(WRITE "${reports}/marks.csv"
        "${byte_order_mark}folder,tests_passed,tests,steps_done,steps,faults_caught,faults,verdict\n")
    foreach(index RANGE ${first} ${last})
        folder_argument(folder ${index})
        mark_folder("${folder}")
        file(RELATIVE_PATH place "${class}/" "${folder}")
        as_line(line "${counts}" "${verdict}")
        keep_report("${place}" "${line}\n\n${report}\n")
        keep_marks("${place}" "${counts}" "${verdict}")
        print("${CMAKE_ARGV${index}}: ${line}")
        if(NOT EXISTS "${marking}/success")
            set(all_well OFF PARENT_SCOPE)
        endif()
    endforeach()
    message(NOTICE "The marks are in ${reports}/marks.csv")
    message(NOTICE "Each folder's full report is in ${reports}")
endfunction()
