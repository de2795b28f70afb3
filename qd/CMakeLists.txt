find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nanoflann REQUIRED)

troupe_library(qd
    SOURCES
        algorithms.cpp
        archives/archive.cpp
        archives/cell_places.cpp
        archives/constrained_archive.cpp
        archives/cvt.cpp
        archives/dominated_novelty.cpp
        archives/elite_archive.cpp
        archives/front.cpp
        archives/grid.cpp
        archives/novelty_archive.cpp
        archives/pareto_archive.cpp
        archives/partition.cpp
        axis.cpp
        criteria.cpp
        emitters/bandit_emitter.cpp
        emitters/bounds.cpp
        emitters/cma_emitter.cpp
        emitters/cma_es.cpp
        emitters/frontier_emitter.cpp
        emitters/gaussian_process.cpp
        emitters/model_emitter.cpp
        emitters/mutation_emitter.cpp
        emitters/ranker.cpp
        emitters/readings.cpp
        emitters/variation.cpp
        emitters/weight_emitter.cpp
        genome_space.cpp
        memento.cpp
        noisy/appraiser.cpp
        noisy/doubt.cpp
        noisy/fixed_sampling.cpp
        noisy/ladder.cpp
        noisy/racing.cpp
        noisy/search.cpp
        normal.cpp
        scheduler.cpp
        solution.cpp
    PUBLIC troupe::tally Eigen3::Eigen
    PRIVATE fmt::fmt nanoflann::nanoflann)
# A project that builds all of troupe may count on getting the executor and the rest of core/ with it.
target_link_libraries(troupe_qd INTERFACE $<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:troupe::core>>)
# Eigen would otherwise cut its products to suit the CPU's caches and cores, and so change the order of its sums.
target_compile_definitions(troupe_qd PUBLIC EIGEN_NO_CPUID EIGEN_DONT_PARALLELIZE)
# For <troupe/qd.hpp> and its neighbours, in all that links this. A parent project gets copies from troupe_options.
if(PROJECT_IS_TOP_LEVEL)
    target_include_directories(troupe_qd INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endif()
