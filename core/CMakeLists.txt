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

find_package(ZLIB REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tally\\.cpp$")
troupe_library(core
    SOURCES ${sources} detail/batch_play.cpp detail/keeper.cpp ${pool_source}
    PUBLIC troupe::tally
    PRIVATE Boost::headers fmt::fmt ZLIB::ZLIB ${pool_library})

file(GLOB sources CONFIGURE_DEPENDS json/*.cpp json/detail/*.cpp)
troupe_library(json SOURCES ${sources} PUBLIC troupe::core PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
troupe_optimise_lightly(troupe_json)

file(GLOB sources CONFIGURE_DEPENDS workers/*.cpp)
troupe_library(workers SOURCES ${sources} PUBLIC troupe::json PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
troupe_optimise_lightly(troupe_workers)

add_subdirectory(cluster)
