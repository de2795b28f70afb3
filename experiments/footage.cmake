# Games as frames that can be shown without their rules.
find_package(ZLIB REQUIRED)
target_sources(troupe_experiments PRIVATE
    detail/footage_json.cpp
    detail/frame_writer.cpp
    detail/packing.cpp
    footage.cpp)
target_link_libraries(troupe_experiments PRIVATE ZLIB::ZLIB)
