troupe_test(heuristics SOURCES behaviours_test.cpp LIBRARIES troupe::heuristics)
