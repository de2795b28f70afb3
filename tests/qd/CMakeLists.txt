troupe_test(qd
    SOURCES
        appraiser_test.cpp
        archives_test.cpp
        axis_test.cpp
        bandit_test.cpp
        cma_test.cpp
        composition_test.cpp
        constrained_test.cpp
        gaussian_process_test.cpp
        ladder_test.cpp
        novelty_test.cpp
        pareto_test.cpp
        racing_test.cpp
        search_test.cpp
        separable_test.cpp
        spec_test.cpp
    LIBRARIES troupe::qd)
