#pragma once

#include <cstdint>
#include <vector>

#include "core/game.hpp"

namespace troupe {

enum class AgentKind { mcts, one_step, random, planner, sampler, policy };

inline constexpr int kMostIterations = 1'000'000;

/// Who plays: how it decides, and what it wants.
struct Player {
    AgentKind agent = AgentKind::mcts;
    int iterations = 30;          ///< how much it thinks, if it can choose: 1 to kMostIterations
    std::vector<double> weights;  ///< one for each member of the heuristic; one that is not enabled has 0
    std::vector<Action> script;   ///< a policy decides outside troupe, so this is what it did in the game at hand

    friend bool operator==(const Player&, const Player&) = default;
};

/// The work that an agent did in looking ahead.
struct Effort {
    std::uint64_t iterations = 0;
    std::uint64_t steps = 0;
};

/// The events of one game that befell one type.
struct Contacts {
    std::uint32_t touched = 0;  ///< by the avatar
    std::uint32_t hit = 0;      ///< by what the avatar made
};

/// One game, played to its end.
struct Episode {
    std::vector<double> statistics;     ///< in the order of the heuristic's statistic_names()
    std::vector<std::uint32_t> visits;  ///< by tile
    std::vector<Contacts> contacts;     ///< by type
    Seed game_seed = 0;                 ///< with `actions`, all that a replay needs
    std::vector<Action> actions;        ///< one a tick
    Effort effort;
    Mishap mishap;
};

}  // namespace troupe
