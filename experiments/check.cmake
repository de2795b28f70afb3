target_sources(troupe_experiments PRIVATE check.cpp)
target_link_libraries(troupe_experiments PUBLIC troupe::games)
