foreach(example stub_generator bot)
    add_executable(${example} ${example}.cpp)
    target_link_libraries(${example} PRIVATE hilo::rules)
    add_test(NAME examples.${example} COMMAND ${example})
endforeach()

set_tests_properties(examples.stub_generator PROPERTIES
    PASS_REGULAR_EXPRESSION "You win!.*You win!.*You lose. The number was 4.")
set_tests_properties(examples.bot PROPERTIES
    PASS_REGULAR_EXPRESSION "75\\.[0-9]+% +75.25%.*(69|70)\\.[0-9]+% +70.00%")
