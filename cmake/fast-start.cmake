# Links the program so that it starts sooner. docs/performance.md has the figures.
include(CheckCXXSourceRuns)

# Not every system has the static libraries for these, or a linker and C library that know them.
function(link_if_it_works result)
    set(CMAKE_REQUIRED_LINK_OPTIONS ${ARGN})
    check_cxx_source_runs("#include <stdexcept>
        int main() { try { throw std::runtime_error(\"\"); } catch (...) {} }" ${result})
    if(${result})
        target_link_options(hilo PRIVATE ${ARGN})
    endif()
endfunction()

if(HILO_STATIC)
    # With plain -static, the first exception sorts all the unwind tables, which doubles a start.
    target_link_options(hilo PRIVATE -static-pie)
    link_if_it_works(HILO_PACKS_RELOCATIONS -fPIE -static-pie LINKER:-z,pack-relative-relocs)
elseif(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CROSSCOMPILING)
    # Loading and relocating the C++ runtime would take about as long as all the rest of a start.
    link_if_it_works(HILO_HAS_STATIC_RUNTIME -static-libstdc++ -static-libgcc -no-pie LINKER:--as-needed)
else()
    return()
endif()
link_if_it_works(HILO_MAPS_FEWER_PAGES
    LINKER:--gc-sections,-z,noseparate-code -T${CMAKE_CURRENT_LIST_DIR}/cold.ld)
