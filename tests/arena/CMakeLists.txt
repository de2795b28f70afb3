troupe_test(arena SOURCES compiler_test.cpp footage_test.cpp kernel_cache_test.cpp load_test.cpp solo_test.cpp
    LIBRARIES troupe::arena)
target_compile_definitions(arena_tests PRIVATE TROUPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
