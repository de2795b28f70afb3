troupe_test(agents SOURCES agents_test.cpp LIBRARIES troupe::agents)
