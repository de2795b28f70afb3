troupe_library(studies
    SOURCES sphere.cpp sphere_files.cpp sphere_problem.cpp
    PUBLIC troupe::core
    PRIVATE troupe::experiments troupe::qd fmt::fmt nlohmann_json::nlohmann_json)
