find_package(fmt REQUIRED)

troupe_library(core SOURCES names.cpp PRIVATE fmt::fmt)
