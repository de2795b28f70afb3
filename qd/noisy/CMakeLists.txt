target_sources(troupe_qd PRIVATE constrained.cpp gaussian_process.cpp ladder.cpp map_elites.cpp proposer.cpp racing.cpp search.cpp)
