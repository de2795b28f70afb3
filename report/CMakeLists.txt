troupe_library(report
    SOURCES html.cpp markup.cpp table.cpp team_map.cpp team_text.cpp verify_text.cpp words.cpp
    PUBLIC troupe::experiments
    PRIVATE Boost::headers fmt::fmt)
troupe_optimise_lightly(troupe_report)

# A team's page, pictures of results, and a game in the terminal.
target_sources(troupe_report PRIVATE
    description.cpp documents.cpp heat_svg.cpp lanes.cpp map_svg.cpp pictures.cpp results.cpp svg.cpp
    team_page.cpp terminal_view.cpp)
target_link_libraries(troupe_report PRIVATE nlohmann_json::nlohmann_json)

# The page is bundled into one script and one style sheet, which html.cpp puts in the shell.
find_program(TROUPE_ESBUILD esbuild REQUIRED)
set(page ${CMAKE_CURRENT_BINARY_DIR}/page)
file(GLOB page_sources CONFIGURE_DEPENDS page/*.ts page/*/*.ts page/styles/*.css)
add_custom_command(
    OUTPUT ${page}/main.js ${page}/main.css
    COMMAND ${TROUPE_ESBUILD} main.ts styles/main.css --bundle --minify --target=es2022 --log-level=warning
            --entry-names=[name] --outdir=${page}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/page
    DEPENDS ${page_sources}
    COMMENT "Bundling the page"
    VERBATIM)
configure_file(page/shell.html ${page}/shell.html COPYONLY)
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
troupe_embed(troupe_report OUTPUT page_files.cpp FUNCTION troupe::report::page_files BASE ${page}
    FILES shell.html main.css main.js)
