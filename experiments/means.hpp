#pragma once

#include "experiments/vgdl_arena.hpp"
#include "experiments/watcher.hpp"

namespace troupe {

namespace cluster {
class Leader;
}

/// How to do a job. None of it changes the results.
struct Means {
    int threads = 1;
    EngineChoice engine = EngineChoice::automatic;
    bool strict = false;     ///< a warning about the game's files is an error
    bool overwrite = false;  ///< earlier results in the folder may be replaced
    Watcher watcher;
    cluster::Leader* ranks = nullptr;  ///< if set, a search's games are played on all the ranks of a cluster
};

}  // namespace troupe
