find_package(fmt REQUIRED)

troupe_library(core SOURCES files.cpp names.cpp PRIVATE fmt::fmt)
