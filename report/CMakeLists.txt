troupe_library(report
    SOURCES table.cpp team_map.cpp team_text.cpp
    PUBLIC troupe::experiments
    PRIVATE fmt::fmt)
