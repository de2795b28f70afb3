#pragma once

#include <functional>
#include <string>

#include "experiments/vgdl_arena.hpp"

namespace troupe {

struct ReplayResult {
    int ticks = 0;  ///< how many were played
    double score = 0;
    Outcome outcome = Outcome::running;  ///< still running if the actions ran out
};

/// Gets one line of JSON for the start and one for each tick, as docs/commands.md describes.
using TraceSink = std::function<void(const std::string&)>;

/// Plays an action log. `trace` may be empty. Throws InputError for a fault in any of the files.
[[nodiscard]] ReplayResult replay_log(const GameSources& sources, const Source& log, const ArenaOptions& options,
                                      const TraceSink& trace);

[[nodiscard]] std::string replay_json(const ReplayResult& result);
[[nodiscard]] std::string replay_text(const ReplayResult& result);

}  // namespace troupe
