find_package(muparser REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
troupe_library(experiments
    SOURCES ${sources}
    PUBLIC troupe::playtest troupe::qd troupe::scout troupe::terrain_import
    PRIVATE troupe::cluster Boost::headers fmt::fmt muparser::muparser nlohmann_json::nlohmann_json)
troupe_optimise_lightly(troupe_experiments)
