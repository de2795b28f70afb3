troupe_test(experiments
    SOURCES archive_test.cpp config_test.cpp diagnosis_test.cpp features_test.cpp query_test.cpp search_test.cpp tiny_game_test.cpp
    LIBRARIES troupe::experiments)
target_compile_definitions(experiments_tests PRIVATE TROUPE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
include(finished_teams.cmake)
add_subdirectory(studies)
add_subdirectory(survey)

troupe_test(compiling SOURCES arena_maker_test.cpp compiler_test.cpp kernel_cache_test.cpp LIBRARIES troupe::arena)
target_compile_definitions(compiling_tests PRIVATE TROUPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
troupe_test(footage SOURCES footage_test.cpp playtest_test.cpp LIBRARIES troupe::experiments)
