troupe_test(qd
    SOURCES grid_test.cpp search_test.cpp
    LIBRARIES troupe::qd)
