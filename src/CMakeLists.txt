# The program's layers. Each one uses only those above it.

if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
endif()

# So that the linker can drop what is not used: a start takes time for each page of the program.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-ffunction-sections>)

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
# Or g++ stops inlining before it comes to what the JSON parser does for each character.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(hilo_store PRIVATE $<$<CONFIG:Release>:--param=inline-unit-growth=200>)
endif()
add_executable(hilo app/main.cpp $<TARGET_OBJECTS:hilo_store>)
target_link_libraries(hilo PRIVATE hilo_app)

if(MINGW)
    target_link_options(hilo PRIVATE $<$<BOOL:${HILO_STATIC}>:-static> LINKER:--gc-sections)
elseif(UNIX AND NOT APPLE)
    include(${PROJECT_SOURCE_DIR}/cmake/fast-start.cmake)
endif()
