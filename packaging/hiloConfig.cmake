include(${CMAKE_CURRENT_LIST_DIR}/hilo-targets.cmake)
