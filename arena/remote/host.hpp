#pragma once

#include <memory>
#include <string>

#include "arena/remote/protocol.hpp"
#include "core/watcher.hpp"
#include "core/workers/pool.hpp"
#include "games/remote/game_file.hpp"

namespace troupe::remote {

/// The processes of one game, which all its levels share.
struct Host {
    /// Starts the first, and hears what it declares. Throws InputError if it cannot be started.
    Host(const Source& game, const Watcher& watcher, const StopToken& stop);

    Source source;
    GameFile file;
    workers::Pool pool;
    Cast cast;
};

/// One level of it.
struct Stage {
    /// Throws InputError if the game refuses the level.
    Stage(std::shared_ptr<Host> its_host, const Source& level);

    std::shared_ptr<Host> host;
    std::string text;  ///< as the game gets it
    Grid grid;
};

}  // namespace troupe::remote
