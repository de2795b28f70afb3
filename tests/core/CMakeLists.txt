troupe_test(core
    SOURCES cluster_test.cpp cores_test.cpp executor_test.cpp files_test.cpp names_test.cpp process_test.cpp
        rank_test_test.cpp sparse_test.cpp statistics_test.cpp
    LIBRARIES troupe::cluster)
