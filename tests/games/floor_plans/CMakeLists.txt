troupe_test(floor_plans
    SOURCES all_three_test.cpp connectors_test.cpp isaac_test.cpp rogue_test.cpp
    LIBRARIES troupe::generators)
