include(arena.cmake)

troupe_library(experiments
    SOURCES
        bench.cpp
        check.cpp
        detail/json_field.cpp
        detail/phrases.cpp
        team/archive_csv.cpp
        team/archive_reader.cpp
        team/config.cpp
        team/evaluator.cpp
        team/features.cpp
        team/from_files.cpp
        team/json.cpp
        team/query.cpp
        team/search.cpp
        team/solo.cpp
    PUBLIC troupe::arena troupe::qd
    PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
