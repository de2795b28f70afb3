#pragma once

#include <functional>
#include <string>

#include "core/game.hpp"
#include "core/watcher.hpp"
#include "games/source.hpp"

namespace troupe {

struct LoadedGame;

struct ReplayResult {
    int ticks = 0;  ///< how many were played
    double score = 0;
    Outcome outcome = Outcome::running;  ///< still running if the actions ran out
};

/// Gets one line of JSON for the start and one for each tick, as docs/commands.md describes.
using TraceSink = std::function<void(const std::string&)>;

/// Plays an action log. `trace` may be empty. Throws InputError for a fault in the log or in the game's rules.
[[nodiscard]] ReplayResult replay_log(const LoadedGame& game, const Source& log, const Watcher& watcher,
                                      const TraceSink& trace);

}  // namespace troupe
