find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(NAME commands
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/commands_test.py $<TARGET_FILE:troupe>)
set_tests_properties(commands PROPERTIES TIMEOUT 900)
