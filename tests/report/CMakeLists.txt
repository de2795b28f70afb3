troupe_test(report
    SOURCES team_map_test.cpp team_text_test.cpp
    LIBRARIES troupe::report)
