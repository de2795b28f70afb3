find_package(ZLIB REQUIRED)
troupe_test(level_import
    SOURCES image_test.cpp layout_json_test.cpp level_test.cpp object_csv_test.cpp
    LIBRARIES troupe::experiments fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_compile_definitions(level_import_tests PRIVATE SAMPLE_DIR="${CMAKE_CURRENT_SOURCE_DIR}/sample")
