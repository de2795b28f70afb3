troupe_test(qd
    SOURCES archives_test.cpp axis_test.cpp cma_test.cpp search_test.cpp
    LIBRARIES troupe::qd)

add_subdirectory(noisy)
