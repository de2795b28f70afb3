troupe_test(library SOURCES conformance_test.cpp registry_test.cpp LIBRARIES troupe::arena)

add_subdirectory(${PROJECT_SOURCE_DIR}/examples examples)
troupe_optimise_lightly(own_game)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME cli_own_game
    COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tests/cli/own_game_test.py
        $<TARGET_FILE:own_game> $<TARGET_FILE:troupe>)
add_test(NAME cli_examples
    COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tests/cli/examples_test.py
        $<TARGET_FILE:metric_and_pass> $<TARGET_FILE:qd_search> $<TARGET_FILE:own_emitter>)
set_tests_properties(cli_own_game cli_examples PROPERTIES TIMEOUT ${patience})
