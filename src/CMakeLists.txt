# The program's layers. Each one uses only those listed after it.

if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
endif()

# Optimising further would slow a first build, and save no time that a player could feel.
add_compile_options($<$<CONFIG:Release>:-O1>)

# A layer is all the sources in its folder.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(main|platform/${other_system}/[^/]*)\\.cpp$")
    add_library(hilo_${name} STATIC ${sources})
    target_include_directories(hilo_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(hilo_${name} ${ARGN})
endfunction()

# The build starts them in this order, and the app takes longest.
add_layer(app PUBLIC hilo_games PRIVATE CLI11::CLI11)
add_layer(games PUBLIC hilo_store hilo_ui)
add_layer(store PUBLIC hilo::rules hilo_text hilo_platform fmt::fmt-header-only nlohmann_json::nlohmann_json)
add_layer(ui PUBLIC hilo::rules hilo_text hilo_platform fmt::fmt-header-only)
add_layer(platform)
add_layer(text PRIVATE hilo_utf8proc)
target_compile_definitions(hilo_app PRIVATE HILO_VERSION="${PROJECT_VERSION}")

add_executable(hilo app/main.cpp)
target_link_libraries(hilo PRIVATE hilo_app)
if(HILO_STATIC)
    target_link_options(hilo PRIVATE -static)
endif()
