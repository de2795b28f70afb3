troupe_test(survey
    SOURCES likeness_test.cpp survey_test.cpp
    LIBRARIES troupe::experiments troupe::studies)
target_compile_definitions(survey_tests PRIVATE TROUPE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
