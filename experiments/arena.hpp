#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "agents/player.hpp"
#include "core/game.hpp"
#include "core/role.hpp"
#include "experiments/playback.hpp"

namespace troupe {

/// A member of the heuristic, as configs and messages know it.
struct BehaviourInfo {
    std::string name;
    bool has_goal = true;  ///< false if the game holds nothing that it wants
};

/// A rule as the game's author wrote it.
struct RuleInfo {
    int line = 0;
    std::string text;
    std::vector<TypeId> types;  ///< those that it is about
};

/// What the rules prove to be wrong with a level, however well it is played.
struct Flaw {
    std::string kind;  ///< no_win, or over_at_once
    std::string message;
};

/// A level of any game, ready for agents to play. It hides the game's type, at the cost of one indirect call a game.
struct Arena {
    GameInfo info;
    std::vector<BehaviourInfo> behaviours;  ///< in the order of Player::weights
    std::vector<std::string> statistics;    ///< in the order of Episode::statistics
    /// Plays one game. The result depends on the arguments alone, and any number of threads may call it at once.
    std::function<Episode(const Player&, Seed)> play;
    /// Starts the game that has this Episode::game_seed, to play it back.
    std::function<std::unique_ptr<Playback>(Seed)> start;
    std::vector<Role> roles;      ///< by type
    std::vector<RuleInfo> rules;  ///< none unless its playbacks tell which have fired
    std::function<std::vector<Flaw>()> flaws = [] { return std::vector<Flaw>(); };
};

}  // namespace troupe
