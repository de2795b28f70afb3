troupe_test(studies SOURCES explorers_test.cpp replay_test.cpp sphere_test.cpp
    LIBRARIES troupe::studies nlohmann_json::nlohmann_json)
