# What is done with a team once it is found, and the file formats of the paper's authors.
target_sources(troupe_experiments PRIVATE
    authors/gameplay.cpp
    authors/levels.cpp
    authors/names.cpp
    authors/properties.cpp
    authors/result_reader.cpp
    authors/result_writer.cpp
    authors/run_config.cpp
    team/any_format.cpp
    team/inspection_json.cpp
    team/most_different.cpp
    team/other_axes.cpp
    team/query.cpp
    team/showcase.cpp
    team/typical_game.cpp
    team/verify.cpp)
