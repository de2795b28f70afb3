find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp detail/*.cpp)
troupe_library(editors
    SOURCES ${sources}
    PUBLIC troupe::json
    PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)
troupe_embed(troupe_editors OUTPUT ldtk_parts.cpp FUNCTION troupe::editors::ldtk_parts BASE detail FILES ldtk_parts.json)
troupe_optimise_lightly(troupe_editors)
