# A project of its own, since all that it links must be built with clang's coverage. fuzz.sh configures it.
cmake_minimum_required(VERSION 3.25)
project(troupe_fuzz LANGUAGES CXX)

set(TROUPE_SANITIZE address,undefined,float-cast-overflow CACHE STRING "Sanitizers to build with")
add_compile_options(-O1 -g -fsanitize=fuzzer-no-link)
add_subdirectory(../.. troupe EXCLUDE_FROM_ALL)

function(add_fuzzer name library)
    add_executable(${name} ${name}.cpp)
    target_compile_features(${name} PRIVATE cxx_std_20)
    target_compile_definitions(${name} PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_options(${name} PRIVATE -fsanitize=${TROUPE_SANITIZE} -fno-sanitize-recover=all)
    target_include_directories(${name} PRIVATE ../..) # another project is given only the public headers
    target_link_options(${name} PRIVATE -fsanitize=fuzzer,${TROUPE_SANITIZE})
    target_link_libraries(${name} PRIVATE ${library})
endfunction()

add_fuzzer(vgdl_fuzzer troupe::games)
add_fuzzer(config_fuzzer troupe::experiments)
add_fuzzer(generator_fuzzer troupe::experiments)
add_fuzzer(outside_fuzzer troupe::games)
target_sources(outside_fuzzer PRIVATE ../../arena/remote/protocol.cpp) # which spares building all of the arena
