find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(troupe ${sources})
target_link_libraries(troupe PRIVATE troupe::report troupe::studies CLI11::CLI11 fmt::fmt spdlog::spdlog)
set_target_properties(troupe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Commands only hand their arguments on, so optimising them would only slow the build.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS TROUPE_VERSION="${PROJECT_VERSION}")
target_compile_options(troupe PRIVATE -O0)
