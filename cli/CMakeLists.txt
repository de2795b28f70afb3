find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

# Every command is in the library, so that a program with games of its own gets them all.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
troupe_library(cli
    SOURCES ${sources}
    PUBLIC troupe::experiments
    PRIVATE troupe::cluster troupe::report troupe::studies troupe::transport CLI11::CLI11 fmt::fmt spdlog::spdlog)
add_library(troupe::troupe ALIAS troupe_cli)
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS TROUPE_VERSION="${PROJECT_VERSION}")
# Commands only hand their arguments on, so optimising them would only slow the build.
target_compile_options(troupe_cli PRIVATE -O0)

add_executable(troupe main.cpp)
target_link_libraries(troupe PRIVATE troupe::troupe)
set_target_properties(troupe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
