find_package(PNG 1.6 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
troupe_library(report
    SOURCES ${sources}
    PUBLIC troupe::experiments
    PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json PNG::PNG)
troupe_optimise_lightly(troupe_report)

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
