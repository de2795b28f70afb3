add_library(troupe_heuristics INTERFACE)
add_library(troupe::heuristics ALIAS troupe_heuristics)
target_link_libraries(troupe_heuristics INTERFACE troupe::core)

file(GLOB sources CONFIGURE_DEPENDS metrics/*.cpp)
troupe_library(metrics SOURCES ${sources} PUBLIC troupe::terrain)
