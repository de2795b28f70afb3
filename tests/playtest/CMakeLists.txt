troupe_test(playtest SOURCES likeness_test.cpp playtest_test.cpp survey_test.cpp LIBRARIES troupe::playtest)
