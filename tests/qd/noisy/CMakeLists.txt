troupe_test(noisy SOURCES constrained_test.cpp gaussian_process_test.cpp ladder_test.cpp racing_test.cpp LIBRARIES troupe::qd)
