# The libraries that the program uses. All but utf8proc are used as headers alone.
set(HILO_LIBRARY_SOURCES "" CACHE PATH "For a cross build: what scripts/gather-libraries made")

if(HILO_LIBRARY_SOURCES)
    foreach(library CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json)
        add_library(${library} INTERFACE IMPORTED)
        target_include_directories(${library} INTERFACE ${HILO_LIBRARY_SOURCES}/include)
    endforeach()
    target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)

    enable_language(C)
    add_library(hilo_utf8proc STATIC ${HILO_LIBRARY_SOURCES}/utf8proc/utf8proc.c)
    target_include_directories(hilo_utf8proc SYSTEM INTERFACE ${HILO_LIBRARY_SOURCES}/utf8proc)
    target_compile_definitions(hilo_utf8proc PUBLIC UTF8PROC_STATIC)
    target_compile_options(hilo_utf8proc PRIVATE -w)
    return()
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

# Its static library if there is one: the shared one has another name on each release of Debian.
# Each folder is searched for both, so that the library comes from the same prefix as the header.
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc NAMES_PER_DIR REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
add_library(hilo_utf8proc INTERFACE IMPORTED)
target_include_directories(hilo_utf8proc INTERFACE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(hilo_utf8proc INTERFACE ${UTF8PROC_LIBRARY})
if(UTF8PROC_LIBRARY MATCHES "libutf8proc\\.a$") # or on Windows its header expects a DLL
    target_compile_definitions(hilo_utf8proc INTERFACE UTF8PROC_STATIC)
endif()
