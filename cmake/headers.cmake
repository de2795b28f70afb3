# The headers as other projects get them. Ours include each other as "core/game.hpp", which a game may well have too,
# so the copies lie under troupe/detail/ and name each other in full. It also works in a script, as when installing.

# The time stamp of an unchanged file is kept, so that nothing is compiled again.
function(troupe_write_header path text)
    if(EXISTS "${path}")
        file(READ "${path}" earlier)
    endif()
    if(NOT "${earlier}" STREQUAL "${text}")
        file(WRITE "${path}" "${text}")
    endif()
endfunction()

# troupe_copy_headers(SOURCE_DIR DESTINATION FOLDERS folder...)
#
# Copies the headers of the folders, and the public ones that need no others.
function(troupe_copy_headers source destination)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "FOLDERS")
    list(TRANSFORM ARG_FOLDERS REPLACE ".+" "${source}/\\0/*.hpp" OUTPUT_VARIABLE patterns)
    list(JOIN ARG_FOLDERS "|" folders)
    file(GLOB_RECURSE headers RELATIVE "${source}" "${source}/include/*.hpp" ${patterns})
    foreach(header IN LISTS headers)
        file(READ "${source}/${header}" text)
        string(REGEX REPLACE "#include \"(troupe/[^\"]+)\"" "#include <\\1>" text "${text}")
        string(REGEX REPLACE "#include \"((${folders})/[^\"]+)\"" "#include <troupe/detail/\\1>" text "${text}")
        if(NOT header MATCHES "^include/(.+)")
            troupe_write_header("${destination}/troupe/detail/${header}" "${text}")
        else()
            set(public "${destination}/${CMAKE_MATCH_1}")
            if(NOT text MATCHES "#include \"")
                troupe_write_header("${public}" "${text}")
            endif()
        endif()
        if(NOT CMAKE_SCRIPT_MODE_FILE)
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}/${header}")
        endif()
    endforeach()
endfunction()
