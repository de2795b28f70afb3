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
    SOURCES earlier_files.cpp executor.cpp files.cpp interruption.cpp names.cpp output_folder.cpp role.cpp
        tally.cpp ${pool_source}
    PRIVATE Boost::headers fmt::fmt ${pool_library})
