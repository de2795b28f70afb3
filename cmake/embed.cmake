# Puts text files inside a program. This file is both the module and the script that the build runs.

if(CMAKE_SCRIPT_MODE_FILE)
    string(REGEX MATCH "^(.+)::([^:]+)$" _ "${FUNCTION}")
    set(namespace ${CMAKE_MATCH_1})
    set(name ${CMAKE_MATCH_2})
    list(LENGTH FILES count)

    # Raw string literals compile many times faster than arrays of numbers.
    set(rows "")
    foreach(path IN LISTS FILES)
        file(READ "${BASE}/${path}" text)
        string(FIND "${text}" ")troupe_embed\"" clash)
        if(NOT clash EQUAL -1)
            message(FATAL_ERROR "${BASE}/${path} cannot be embedded: it holds the end of the literal")
        endif()
        string(APPEND rows "        {\"${path}\"sv, R\"troupe_embed(${text})troupe_embed\"sv},\n")
    endforeach()

    file(WRITE "${OUTPUT}" "// Made by cmake/embed.cmake.
#include <array>
#include <span>

#include \"core/embedded.hpp\"

#pragma GCC diagnostic ignored \"-Woverlength-strings\"

namespace ${namespace} {

std::span<const troupe::EmbeddedFile> ${name}() {
    using namespace std::string_view_literals;
    static constexpr std::array<troupe::EmbeddedFile, ${count}> kFiles{{
${rows}    }};
    return kFiles;
}

}  // namespace ${namespace}
")
    return()
endif()

include_guard(GLOBAL)

# troupe_embed(TARGET OUTPUT name.cpp FUNCTION namespace::name BASE folder FILES path...)
#
# Adds to TARGET a source that defines `std::span<const EmbeddedFile> namespace::name()`, for the caller to declare.
# It gives the FILES, which are relative to BASE, in the order listed. Call it in the folder that makes TARGET.
function(troupe_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "OUTPUT;FUNCTION;BASE" "FILES")
    if(NOT ARG_FUNCTION MATCHES ".::.")
        message(FATAL_ERROR "troupe_embed: FUNCTION needs its namespace, as in troupe::${ARG_FUNCTION}")
    endif()
    cmake_path(ABSOLUTE_PATH ARG_BASE)
    list(TRANSFORM ARG_FILES PREPEND "${ARG_BASE}/" OUTPUT_VARIABLE inputs)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${ARG_OUTPUT}")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND ${CMAKE_COMMAND} "-DOUTPUT=${output}" "-DFUNCTION=${ARG_FUNCTION}" "-DBASE=${ARG_BASE}"
                "-DFILES=${ARG_FILES}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${inputs} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding files in ${ARG_OUTPUT}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()
