troupe_test(explorer SOURCES world_test.cpp metrics_test.cpp roam_test.cpp LIBRARIES troupe::explorer)
