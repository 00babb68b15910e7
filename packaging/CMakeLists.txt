include(CMakePackageConfigHelpers)

# The library, for find_package(hilo)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hilo)
write_basic_package_version_file(hiloConfigVersion.cmake COMPATIBILITY SameMajorVersion)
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

# These libraries are compiled into the program, so their notices travel with it.
foreach(library libcli11-dev libfmt-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${library}/copyright TYPE DOC RENAME copyright.${library} OPTIONAL)
endforeach()

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES completions/hilo.bash DESTINATION ${share}/bash-completion/completions RENAME hilo)
install(FILES completions/hilo.fish DESTINATION ${share}/fish/vendor_completions.d)
# Debian's zsh looks in the first under /usr, and in the second under /usr/local.
install(FILES completions/hilo.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _hilo)
install(FILES completions/hilo.zsh DESTINATION ${share}/zsh/site-functions RENAME _hilo)

find_program(SCDOC scdoc REQUIRED)
configure_file(hilo.6.scd hilo.6.scd @ONLY)
add_custom_command(OUTPUT hilo.6 COMMAND ${SCDOC} <hilo.6.scd >hilo.6
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/hilo.6.scd)
add_custom_target(manual ALL DEPENDS hilo.6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hilo.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "the hilo authors")
set(CPACK_PACKAGE_VENDOR "the hilo authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Higher or Lower and Guess the Number, with profiles, statistics and a coach.
Includes hilo::rules, the C++20 library that holds their rules.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
