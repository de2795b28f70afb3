find_package(ZLIB REQUIRED)

include(arena.cmake)

file(GLOB sources CONFIGURE_DEPENDS authors/*.cpp detail/*.cpp search/*.cpp team/*.cpp)
troupe_library(experiments
    SOURCES ${sources} bench.cpp check.cpp footage.cpp kinds.cpp
    PUBLIC troupe::arena troupe::qd
    PRIVATE troupe::cluster Boost::headers fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB)

troupe_optimise_lightly(troupe_experiments)

add_subdirectory(explorers)
add_subdirectory(external)
add_subdirectory(levels)
add_subdirectory(playtest)
add_subdirectory(studies)
