target_sources(experiments_tests PRIVATE properties_test.cpp verify_test.cpp)
