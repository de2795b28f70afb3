file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(troupe_experiments PRIVATE ${sources})
target_link_libraries(troupe_experiments PUBLIC troupe::explorer troupe::terrain_import)
