#pragma once

#include <set>
#include <utility>
#include <vector>

#include "arena/loaded_game.hpp"
#include "core/evaluator.hpp"

namespace troupe {

/// What happened in one game, as plain data.
struct PlayTrace {
    int ticks = 0;
    Outcome outcome = Outcome::running;
    std::vector<Tile> path;  ///< the avatar's tile at the start and after each tick, whenever it has one
    std::set<std::pair<TypeId, Tile>> touched;  ///< by the avatar, or by what it made, from that tile
    Events last_events;
    std::vector<Figure> left;  ///< at the end, less floors and walls
    std::set<int> fired;       ///< the lines of the rules that did
};

[[nodiscard]] PlayTrace trace_of(const LoadedGame& level, const Recording& recording);

}  // namespace troupe
