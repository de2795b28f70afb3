# This is all that troupe::qd needs from here, and it needs no other library.
troupe_library(tally SOURCES tally.cpp)
if(TROUPE_QD_ONLY)
    return()
endif()

if(TROUPE_SANITIZE MATCHES thread)
    find_package(Threads REQUIRED)
    set(pool_source detail/jthread_pool.cpp)
    set(pool_library Threads::Threads)
else()
    find_package(TBB REQUIRED)
    set(pool_source detail/tbb_pool.cpp)
    set(pool_library TBB::tbb)
endif()

troupe_library(core
    SOURCES earlier_files.cpp executor.cpp files.cpp interruption.cpp names.cpp output_folder.cpp process.cpp role.cpp
        detail/json_field.cpp detail/keeper.cpp ${pool_source}
    PUBLIC troupe::tally
    PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json ${pool_library})
set_source_files_properties(detail/json_field.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

add_subdirectory(cluster)
