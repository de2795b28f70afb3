# troupe::arena plays native games, games in other processes, and VGDL games: interpreted, compiled with the program,
# or compiled on first use.

# What it takes to compile a game. The build uses it too.
set(compiling compiler kernel_cache kernel_code kernel_source recipe)
list(TRANSFORM compiling REPLACE ".+" "vgdl/\\0.cpp")
troupe_library(compiling SOURCES ${compiling} PUBLIC troupe::games PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
troupe_optimise_lightly(troupe_compiling)

# The headers that a game is compiled against travel inside the program, so that it works wherever it is installed.
file(GLOB kernel_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/agents/*.hpp ${PROJECT_SOURCE_DIR}/heuristics/*.hpp ${PROJECT_SOURCE_DIR}/games/vgdl/engine/*.hpp
    ${PROJECT_SOURCE_DIR}/games/vgdl/engine/*/*.hpp)
troupe_embed(troupe_compiling OUTPUT kernel_headers.cpp FUNCTION troupe::vgdl::kernel_headers BASE ${PROJECT_SOURCE_DIR}
    FILES
        ${kernel_headers}
        core/choose.hpp core/game.hpp core/lanes.hpp core/random.hpp
        games/vgdl/catalogue.hpp games/vgdl/geometry.hpp games/vgdl/rules.hpp
        arena/playback.hpp arena/table.hpp arena/table_of.hpp arena/vgdl/kernel.hpp arena/vgdl/kernel_prelude.hpp)

add_executable(write_kernels vgdl/write_kernels.cpp)
target_link_libraries(write_kernels PRIVATE troupe::compiling fmt::fmt)
troupe_optimise_lightly(write_kernels)

set(builtin_kernels ${CMAKE_CURRENT_BINARY_DIR}/builtin_kernels.cpp)
add_custom_command(
    OUTPUT ${builtin_kernels}
    COMMAND ${CMAKE_COMMAND} -E env CXX=${CMAKE_CXX_COMPILER}
        $<TARGET_FILE:write_kernels> ${CMAKE_CURRENT_BINARY_DIR}/kernels ${builtin_kernels}
    DEPENDS write_kernels
    COMMENT "Compiling the built-in games"
    VERBATIM)
# A library of its own, so that nothing else has to wait for them before it is compiled.
troupe_library(builtin_kernels SOURCES ${builtin_kernels})

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp detail/*.cpp native/*.cpp
    remote/*.cpp vgdl/*.cpp)
list(REMOVE_ITEM sources ${compiling} vgdl/write_kernels.cpp)
troupe_library(arena
    SOURCES ${sources}
    PUBLIC troupe::agents troupe::games troupe::generators troupe::json troupe::metrics troupe::planner troupe::solver
        troupe::starhunt
    PRIVATE troupe::builtin_kernels troupe::compiling Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
# The agents are compiled into the last three, and need a whole unit's budget for inlining.
troupe_optimise_lightly(troupe_arena EXCEPT environment.cpp native/starhunt.cpp vgdl/best_kernel.cpp vgdl/puzzle.cpp)
