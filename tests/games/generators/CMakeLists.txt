troupe_test(generators
    SOURCES guarantee_test.cpp level_text_test.cpp locks_test.cpp measures_test.cpp passes_test.cpp recipe_test.cpp
    LIBRARIES troupe::generators)
target_compile_definitions(generators_tests PRIVATE RECIPE_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/sample")
set_source_files_properties(guarantee_test.cpp PROPERTIES COMPILE_OPTIONS -O2)
