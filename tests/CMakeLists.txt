find_package(doctest REQUIRED)

add_library(troupe_test_main STATIC support/main.cpp)
target_link_libraries(troupe_test_main PUBLIC doctest::doctest troupe_options)
target_include_directories(troupe_test_main PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(troupe_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# Tests spend their time in the libraries, so optimising their own code would only slow the build.
target_compile_options(troupe_test_main PUBLIC -O0)

# No test may use the user's own cache of compiled games.
set(private_cache XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache)

# The seconds after which a script is taken to hang. Sanitizers slow a game down many times over.
set(patience 900)
if(TROUPE_SANITIZE)
    set(patience 3600)
endif()

# troupe_test(NAME SOURCES file... LIBRARIES library...) makes the program NAME_tests and has CTest run it.
function(troupe_test name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${ARG_SOURCES})
    target_link_libraries(${name}_tests PRIVATE troupe_test_main ${ARG_LIBRARIES})
    set_property(GLOBAL APPEND PROPERTY TROUPE_TEST_PROGRAMS ${name}_tests)
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT ${private_cache})
endfunction()

foreach(folder core qd games heuristics agents lanes explorer arena solver planner playtest experiments studies report cli library conformance install python)
    add_subdirectory(${folder})
endforeach()

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME layers COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
add_test(NAME setup COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/setup_test.py)
