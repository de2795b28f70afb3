cmake_minimum_required(VERSION 3.25)
project(troupe VERSION 0.1.0 DESCRIPTION "Quality-diversity search for games" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(TROUPE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TROUPE_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)
option(TROUPE_UNITY "Compile neighbouring sources together, which builds faster" ON)
set(TROUPE_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

include(cmake/targets.cmake)

# Each folder may use only those above it; qd and games do not use each other.
add_subdirectory(core)
add_subdirectory(qd)
add_subdirectory(games)
add_subdirectory(heuristics)
add_subdirectory(agents)
add_subdirectory(experiments)
add_subdirectory(report)
add_subdirectory(cli)

if(TROUPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(benchmarks)
endif()

if(TROUPE_UNITY)
    include(cmake/unity.cmake)
    troupe_unite_folder(${PROJECT_SOURCE_DIR})
endif()
