# These only sum up and word what has been played, so optimising them would only slow the build.
set(cold explorers.cpp explorers_statements.cpp)
troupe_library(studies
    SOURCES ${cold} explorers_trial.cpp sphere.cpp sphere_files.cpp sphere_problem.cpp
    PUBLIC troupe::core
    PRIVATE troupe::experiments troupe::qd Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -O0)
