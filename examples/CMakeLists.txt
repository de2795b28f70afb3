# A project of its own: cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=WHERE_TROUPE_IS_INSTALLED
cmake_minimum_required(VERSION 3.25)
project(troupe_examples LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE) # agents are templates, so they are compiled here
endif()
if(NOT TARGET troupe::qd)
    find_package(troupe REQUIRED)
endif()
enable_testing()

add_subdirectory(qd_search)
if(TARGET troupe::troupe)
    add_subdirectory(own_game)
    add_subdirectory(metric_and_pass)
endif()
