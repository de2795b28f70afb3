# These only sum up and word what has been played, so optimising them would only slow the build.
set(cold explorers.cpp explorers_statements.cpp replay_report.cpp teams/maps.cpp teams/study.cpp teams/trial.cpp
    teams/write_up.cpp)
troupe_library(studies
    SOURCES ${cold} explorers_trial.cpp replay.cpp replay_arms.cpp replay_band.cpp replay_statistics.cpp
        sphere.cpp sphere_files.cpp sphere_problem.cpp
    PUBLIC troupe::core
    PRIVATE troupe::experiments troupe::generators troupe::qd Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -O0)
