file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
troupe_library(generators SOURCES ${sources} PUBLIC troupe::games troupe::json PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

# A file of recipes/ is a ready-made generator.
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
file(GLOB recipes CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/recipes recipes/*.json)
troupe_embed(troupe_generators
    OUTPUT recipe_files.cpp FUNCTION troupe::generators::recipe_files BASE recipes FILES ${recipes})

# Reading and writing recipes is rare, and costly to optimise.
set_source_files_properties(recipe_file.cpp recipe_text.cpp PROPERTIES COMPILE_OPTIONS -O0)
