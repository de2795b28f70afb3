# The flags that every target shares, and the function that makes a folder's library.

add_library(troupe_options INTERFACE)
target_compile_features(troupe_options INTERFACE cxx_std_20)
# A fused multiply-add rounds once where the source rounds twice, so results would depend on the CPU.
target_compile_options(troupe_options INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)

include(${CMAKE_CURRENT_LIST_DIR}/headers.cmake)
set(header_folders core qd)
if(NOT TROUPE_QD_ONLY)
    list(APPEND header_folders games heuristics agents arena playtest experiments studies report cli)
endif()
if(PROJECT_IS_TOP_LEVEL)
    target_include_directories(troupe_options INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
else()
    # The parent may have a core/game.hpp too. We build from the sources, and it gets the headers as if installed.
    include_directories(BEFORE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
    troupe_copy_headers(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/include FOLDERS ${header_folders})
    target_include_directories(troupe_options SYSTEM INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# So that the libraries can go into Python's module too. The second flag lets calls be inlined as in a program.
add_compile_options(-fPIC -fno-semantic-interposition)
if(TROUPE_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
if(TROUPE_SANITIZE)
    add_compile_options(-fsanitize=${TROUPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TROUPE_SANITIZE})
endif()

# troupe_library(NAME SOURCES file... [PUBLIC library...] [PRIVATE library...]) makes troupe::NAME.
function(troupe_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;PUBLIC;PRIVATE")
    # Users of the installed libraries need not have what is all headers, and already compiled into ours.
    list(TRANSFORM ARG_PRIVATE REPLACE "^(Boost::headers|(CLI11|nanoflann|nlohmann_json)::.+)$" "$<BUILD_INTERFACE:\\0>")
    add_library(troupe_${name} STATIC ${ARG_SOURCES})
    add_library(troupe::${name} ALIAS troupe_${name})
    target_link_libraries(troupe_${name} PUBLIC troupe_options ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# troupe_optimise_lightly(TARGET [EXCEPT source...]) is for code that reads, checks and writes files: more would cost the
# build much, and save a run little.
function(troupe_optimise_lightly target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "EXCEPT")
    set(light $<$<CONFIG:Release>:-O1>)
    set(full $<$<CONFIG:Release>:-O3>)
    if(TROUPE_SANITIZE)
        set(light -O0)
        set(full -O1)
    endif()
    target_compile_options(${target} PRIVATE ${light})
    foreach(source IN LISTS ARG_EXCEPT)
        set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS ${full})
    endforeach()
endfunction()
