file(GLOB sources CONFIGURE_DEPENDS *.cpp)
troupe_test(experiments SOURCES ${sources} LIBRARIES troupe::experiments)
target_compile_definitions(experiments_tests PRIVATE TROUPE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
