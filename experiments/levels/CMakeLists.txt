file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
target_sources(troupe_experiments PRIVATE space.hpp ${sources})
target_link_libraries(troupe_experiments PUBLIC troupe::scout)
