troupe_library(games
    SOURCES
        level_rows.cpp
        source.cpp
        remote/game_file.cpp
        vgdl/bearing.cpp
        vgdl/catalogue.cpp
        vgdl/dead_rules.cpp
        vgdl/fates.cpp
        vgdl/interpreter.cpp
        vgdl/navigation.cpp
        vgdl/outlook.cpp
        vgdl/planner.cpp
        vgdl/roles.cpp
        vgdl/setup.cpp
        vgdl/lint.cpp
        vgdl/solving/cast.cpp
        vgdl/solving/influence.cpp
        vgdl/solving/keys.cpp
        vgdl/solving/means.cpp
        vgdl/solving/prospects.cpp
        vgdl/solving/reach.cpp
        vgdl/solving/snapshots.cpp
        vgdl/solving/supplies.cpp
        vgdl/solving/symmetry.cpp
        vgdl/text/action_log.cpp
        vgdl/text/game_file.cpp
        vgdl/text/level_file.cpp
        vgdl/text/tuning.cpp
        vgdl/text/value_list.cpp
        vgdl/text/detail/address.cpp
        vgdl/text/detail/census.cpp
        vgdl/text/detail/interaction_set.cpp
        vgdl/text/detail/level_mapping.cpp
        vgdl/text/detail/nesting.cpp
        vgdl/text/detail/outline.cpp
        vgdl/text/detail/parameters.cpp
        vgdl/text/detail/reporter.cpp
        vgdl/text/detail/sprite_set.cpp
        vgdl/text/detail/termination_set.cpp
        vgdl/text/detail/vocabulary.cpp
    PUBLIC troupe::core troupe::editors troupe::workers
    PRIVATE Boost::headers fmt::fmt)

# The compiler's budget for inlining goes by the size of a unit, and the interpreter needs all of one.
set_source_files_properties(vgdl/interpreter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A folder of builtin/ is a game: game.txt, level0.txt, level1.txt and so on.
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
file(GLOB builtin_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/builtin builtin/*/*.txt)
troupe_embed(troupe_games OUTPUT builtin_files.cpp FUNCTION troupe::builtin_files BASE builtin FILES ${builtin_files})

# A folder of native/ is the same for a game that is written in C++, whose game.txt only names it.
file(GLOB native_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/native native/*/*.txt)
troupe_embed(troupe_games OUTPUT native_files.cpp FUNCTION troupe::native_files BASE native FILES ${native_files})

add_subdirectory(editors)
add_subdirectory(terrain)
add_subdirectory(starhunt)
add_subdirectory(generators)
