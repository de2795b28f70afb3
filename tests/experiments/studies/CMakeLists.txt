troupe_test(studies SOURCES sphere_test.cpp LIBRARIES troupe::studies troupe::qd nlohmann_json::nlohmann_json)
