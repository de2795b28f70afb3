file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
target_sources(troupe_experiments PRIVATE space.hpp ${sources})
