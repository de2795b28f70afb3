#pragma once

#include <memory>
#include <optional>

#include "core/executor.hpp"
#include "core/stop.hpp"
#include "core/watcher.hpp"
#include "games/source.hpp"

namespace troupe {

namespace cluster {
class Leader;
}
struct Catalogue;

/// With nothing of a user's in it.
[[nodiscard]] std::shared_ptr<const Catalogue> builtin_catalogue();

/// How the rules are run. Results are the same either way.
enum class EngineChoice { automatic, compiled, interpreted };

/// All that a job gets from its surroundings. It reads no state of the process, so several jobs can share one.
struct Means {
    int threads = 1;
    EngineChoice engine = EngineChoice::automatic;
    bool strict = false;     ///< a warning about the game's files is an error
    bool overwrite = false;  ///< earlier results in the folder may be replaced
    Watcher watcher;
    StopToken stop;
    std::shared_ptr<const Catalogue> catalogue = builtin_catalogue();
    cluster::Leader* ranks = nullptr;  ///< if set, a search's games are played on all the ranks of a cluster
    /// The file of an outside game, if the user has named it. It stands in for the one in an archive.
    std::optional<Source> own_game = {};

    [[nodiscard]] Executor executor() const { return Executor(threads, stop); }

    /// For a look at a game: it compiles nothing and says nothing.
    [[nodiscard]] Means for_a_look() const {
        return {.threads = threads,
                .engine = EngineChoice::interpreted,
                .stop = stop,
                .catalogue = catalogue,
                .own_game = own_game};
    }
};

}  // namespace troupe
