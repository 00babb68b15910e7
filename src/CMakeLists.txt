# The program's layers. Each one uses only those above it.

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# A layer is all the sources in its folder.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(hilo_${name} STATIC ${sources})
    target_include_directories(hilo_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(hilo_${name} ${ARGN})
endfunction()

add_layer(text PRIVATE PkgConfig::utf8proc)
add_layer(store PUBLIC hilo::rules PRIVATE hilo_text fmt::fmt-header-only nlohmann_json::nlohmann_json)
add_layer(terminal PRIVATE hilo_text PkgConfig::libedit)
add_layer(app PUBLIC hilo_store hilo_terminal hilo_text PRIVATE fmt::fmt-header-only CLI11::CLI11)
target_compile_definitions(hilo_app PRIVATE HILO_VERSION="${PROJECT_VERSION}")

add_executable(hilo app/main.cpp)
target_link_libraries(hilo PRIVATE hilo_app)

# Loading the shared C++ runtime would take about as long as all the rest of a start.
target_link_options(hilo PRIVATE
    "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc;LINKER:--gc-sections,--as-needed>")
