add_library(troupe_agents INTERFACE)
add_library(troupe::agents ALIAS troupe_agents)
target_link_libraries(troupe_agents INTERFACE troupe::heuristics)
