add_executable(one_line one_line.cpp)
add_executable(bare_save bare_save.cpp)
