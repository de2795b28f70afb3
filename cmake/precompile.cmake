# Other people's headers are parsed once for each level of optimisation, and not once for each group of sources.

set(standard_headers <algorithm> <array> <charconv> <chrono> <cmath> <filesystem> <functional> <map> <memory> <numeric>
    <optional> <set> <span> <string> <vector>)

# troupe_precompile(OWNER HEADERS header... [FOR target...]) shares the owner's headers with targets of the same flags.
function(troupe_precompile owner)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;FOR")
    target_precompile_headers(${owner} PRIVATE ${standard_headers} ${ARG_HEADERS})
    foreach(target IN LISTS ARG_FOR)
        target_precompile_headers(${target} REUSE_FROM ${owner})
        # GCC uses them only with all of the owner's macros, and TBB gives it one in a debug build.
        target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:${owner},COMPILE_DEFINITIONS>)
    endforeach()

    # A source with flags of its own cannot use them.
    foreach(target IN LISTS owner ARG_FOR)
        get_target_property(sources ${target} SOURCES)
        get_target_property(home ${target} SOURCE_DIR)
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${home} NORMALIZE)
            get_source_file_property(options ${source} TARGET_DIRECTORY ${target} COMPILE_OPTIONS)
            if(options)
                set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
            endif()
        endforeach()
    endforeach()
endfunction()

troupe_precompile(troupe_core HEADERS <boost/algorithm/string.hpp> <fmt/format.h>
    FOR troupe_cluster troupe_explorer troupe_games troupe_generators troupe_metrics troupe_scout
        troupe_planner troupe_solver
        troupe_starhunt troupe_terrain)
# These are optimised lightly. The owner is built first, so it must not link the others.
troupe_precompile(troupe_json HEADERS <boost/algorithm/string.hpp> <fmt/format.h> <nlohmann/json.hpp>
    FOR troupe_arena troupe_compiling troupe_editors troupe_experiments troupe_playtest troupe_report troupe_studies
        troupe_terrain_import troupe_workers)
if(TROUPE_TESTS)
    get_property(tests GLOBAL PROPERTY TROUPE_TEST_PROGRAMS)
    troupe_precompile(troupe_test_main FOR ${tests})
endif()
