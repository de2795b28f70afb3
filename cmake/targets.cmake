# The flags that every target shares, and the function that makes a folder's library.

add_library(troupe_options INTERFACE)
target_include_directories(troupe_options INTERFACE ${PROJECT_SOURCE_DIR})
# A fused multiply-add rounds once where the source rounds twice, so results would depend on the CPU.
target_compile_options(troupe_options INTERFACE -ffp-contract=off)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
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
    add_library(troupe_${name} STATIC ${ARG_SOURCES})
    add_library(troupe::${name} ALIAS troupe_${name})
    target_link_libraries(troupe_${name} PUBLIC troupe_options ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# For code that reads, checks and writes files: more would cost the build much, and save a run little.
function(troupe_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    if(TROUPE_SANITIZE)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()
