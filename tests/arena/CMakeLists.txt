troupe_test(arena SOURCES agent_desk_test.cpp compiler_test.cpp environment_test.cpp footage_test.cpp forge_test.cpp
    kernel_cache_test.cpp load_test.cpp solo_test.cpp
    LIBRARIES troupe::arena troupe::compiling)
target_compile_definitions(arena_tests PRIVATE TROUPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
