file(GLOB sources CONFIGURE_DEPENDS *.cpp detail/*.cpp)
target_sources(troupe_experiments PRIVATE ${sources})
