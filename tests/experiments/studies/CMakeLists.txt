troupe_test(studies SOURCES band_test.cpp replay_test.cpp sphere_test.cpp
    LIBRARIES troupe::studies troupe::experiments troupe::generators troupe::qd nlohmann_json::nlohmann_json)
