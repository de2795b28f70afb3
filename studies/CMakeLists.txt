file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
troupe_library(studies
    SOURCES ${sources}
    PUBLIC troupe::experiments
    PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
# The benchmark's function is part of what that study times.
troupe_optimise_lightly(troupe_studies EXCEPT sphere/problem.cpp)
