#pragma once

#include <functional>
#include <string>
#include <vector>

#include "agents/player.hpp"
#include "core/game.hpp"

namespace troupe {

/// A member of the heuristic, as configs and messages know it.
struct BehaviourInfo {
    std::string name;
    bool has_goal = true;  ///< false if the game holds nothing that it wants
};

/// A level of any game, ready for agents to play. It hides the game's type, at the cost of one indirect call a game.
struct Arena {
    GameInfo info;
    std::vector<BehaviourInfo> behaviours;  ///< in the order of Player::weights
    std::vector<std::string> statistics;    ///< in the order of Episode::statistics
    /// Plays one game. The result depends on the arguments alone, and any number of threads may call it at once.
    std::function<Episode(const Player&, Seed)> play;
};

}  // namespace troupe
