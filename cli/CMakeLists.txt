find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

add_executable(troupe
    arguments.cpp bench.cpp check.cpp console.cpp export.cpp main.cpp play.cpp replay.cpp run.cpp study.cpp team.cpp
    verify.cpp)
target_link_libraries(troupe PRIVATE troupe::report troupe::studies CLI11::CLI11 fmt::fmt spdlog::spdlog)
set_target_properties(troupe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Flags are parsed once, so optimising that would only slow the build.
set_source_files_properties(arguments.cpp PROPERTIES
    COMPILE_DEFINITIONS TROUPE_VERSION="${PROJECT_VERSION}"
    COMPILE_OPTIONS -O0)
