include(CMakePackageConfigHelpers)

# The library, for find_package(hilo)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hilo)
# The version is the program's, whose new major versions have not broken the library.
write_basic_package_version_file(hiloConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS hilo_rules EXPORT hilo)
install(EXPORT hilo NAMESPACE hilo:: FILE hilo-targets.cmake DESTINATION ${package_folder})
install(FILES hiloConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/hiloConfigVersion.cmake
    DESTINATION ${package_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/hilo TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

if(NOT HILO_BUILD_PROGRAM)
    return()
endif()

install(TARGETS hilo)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)

# What is linked into the program has notices that travel with it. Debian keeps them here.
set(linked libcli11-dev libfmt-dev nlohmann-json3-dev libutf8proc-dev)
if(WIN32)
    list(APPEND linked gcc-mingw-w64-base mingw-w64-common)
elseif(HILO_STATIC)
    list(APPEND linked libstdc++6 libc6)
endif()
foreach(package ${linked})
    install(FILES /usr/share/doc/${package}/copyright TYPE DOC RENAME copyright.${package} OPTIONAL)
endforeach()
if(HILO_STATIC) # those notices refer to these texts, which only Debian is sure to have
    install(FILES /usr/share/common-licenses/GPL-3 /usr/share/common-licenses/LGPL-2.1
        TYPE DOC OPTIONAL)
endif()

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES completions/hilo.bash DESTINATION ${share}/bash-completion/completions RENAME hilo)
install(FILES completions/hilo.fish DESTINATION ${share}/fish/vendor_completions.d)
# Debian's zsh looks in the first under /usr, and in the second under /usr/local.
install(FILES completions/hilo.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _hilo)
install(FILES completions/hilo.zsh DESTINATION ${share}/zsh/site-functions RENAME _hilo)

find_program(SCDOC scdoc)
if(SCDOC)
    configure_file(hilo.6.scd hilo.6.scd @ONLY)
    add_custom_command(OUTPUT hilo.6 COMMAND ${SCDOC} <hilo.6.scd >hilo.6
        DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/hilo.6.scd)
    add_custom_target(manual ALL DEPENDS hilo.6)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hilo.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
else()
    install(CODE [[message(STATUS "Not installing the manual page: the build found no scdoc")]])
endif()

# scripts/package chooses the kind of package.
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_CONTACT "the hilo authors <hilo@hilo.invalid>")
set(CPACK_PACKAGE_VENDOR "the hilo authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Number games with profiles, statistics and a coach.
Includes hilo::rules, the C++20 library that holds their rules.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # "games" requires /usr/games, which is not on every PATH
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
