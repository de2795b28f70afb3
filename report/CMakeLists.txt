troupe_library(report
    SOURCES table.cpp team_map.cpp team_text.cpp verify_text.cpp words.cpp
    PUBLIC troupe::experiments
    PRIVATE fmt::fmt)
troupe_optimise_lightly(troupe_report)
