target_sources(troupe_games PRIVATE vgdl/catalogue.cpp vgdl/fates.cpp vgdl/interpreter.cpp vgdl/navigation.cpp vgdl/planner.cpp vgdl/setup.cpp)
