troupe_library(qd
    SOURCES axis.cpp grid_archive.cpp scheduler.cpp weight_emitter.cpp
    PUBLIC troupe::core
    PRIVATE fmt::fmt)
