# The program's layers. Each one uses only those above it.

if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
endif()

# A layer is all the sources in its folder.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(main|platform/${other_system}/[^/]*)\\.cpp$")
    add_library(hilo_${name} STATIC ${sources})
    target_include_directories(hilo_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(hilo_${name} ${ARGN})
endfunction()

add_layer(text PRIVATE hilo_utf8proc)
add_layer(platform)
add_layer(store PUBLIC hilo::rules hilo_text hilo_platform fmt::fmt-header-only nlohmann_json::nlohmann_json)
add_layer(ui PUBLIC hilo::rules hilo_text hilo_platform fmt::fmt-header-only)
add_layer(games PUBLIC hilo_store hilo_ui)
add_layer(app PUBLIC hilo_games PRIVATE CLI11::CLI11)
target_compile_definitions(hilo_app PRIVATE HILO_VERSION="${PROJECT_VERSION}")

# Only the store's speed matters, and optimising the rest as far would slow a first build. The
# store is linked first, because the linker keeps the first copy of each template that it meets.
foreach(layer ui games app)
    target_compile_options(hilo_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
add_executable(hilo app/main.cpp $<TARGET_OBJECTS:hilo_store>)
target_link_libraries(hilo PRIVATE hilo_app)

if(MINGW)
    target_link_options(hilo PRIVATE $<$<BOOL:${HILO_STATIC}>:-static> LINKER:--gc-sections)
elseif(HILO_STATIC AND UNIX)
    # With plain -static, the first exception sorts all the unwind tables, which doubles a start.
    # Fewer segments to map save another 5%.
    target_link_options(hilo PRIVATE -static-pie LINKER:--gc-sections,-z,noseparate-code)
elseif(CMAKE_BUILD_TYPE STREQUAL "Release" AND UNIX AND NOT APPLE)
    # Loading and relocating the C++ runtime would take about as long as all the rest of a start.
    # Not every system has it as a static library.
    include(CheckCXXSourceCompiles)
    set(CMAKE_REQUIRED_LINK_OPTIONS
        -static-libstdc++ -static-libgcc -no-pie LINKER:--gc-sections,--as-needed,-z,noseparate-code)
    check_cxx_source_compiles("#include <stdexcept>
        int main() { throw std::runtime_error(\"\"); }" HILO_HAS_STATIC_RUNTIME)
    if(HILO_HAS_STATIC_RUNTIME)
        target_link_options(hilo PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
    endif()
endif()
