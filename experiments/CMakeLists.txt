include(arena.cmake)

troupe_library(experiments
    SOURCES
        bench.cpp
        check.cpp
        detail/json_text.cpp
        detail/phrases.cpp
        detail/stored.cpp
        team/archive_csv.cpp
        team/archive_reader.cpp
        team/checkpoint.cpp
        team/config.cpp
        team/config_json.cpp
        team/diagnosis.cpp
        team/evaluator.cpp
        team/features.cpp
        team/from_files.cpp
        team/genomes.cpp
        team/json.cpp
        team/search.cpp
        team/solo.cpp
    PUBLIC troupe::arena troupe::qd
    PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)

troupe_optimise_lightly(troupe_experiments)

include(finished_teams.cmake)
include(footage.cmake)
add_subdirectory(explorers)
add_subdirectory(playtest)
add_subdirectory(studies)
