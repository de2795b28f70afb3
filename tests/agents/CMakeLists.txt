troupe_test(agents SOURCES agents_test.cpp LIBRARIES troupe::agents)
troupe_test(scout SOURCES scout_test.cpp LIBRARIES troupe::scout troupe::generators)
