#pragma once

#include <span>
#include <string>

#include "agents/solver/answer.hpp"

namespace troupe {

/// What the solver says of a level, with its evidence as action logs.
struct Solution : solver::Answer {
    Seed seed = 0;
    std::string log;            ///< of `actions`: a proof if the level is winnable, and else the nearest miss, if any
    std::string soft_lock_log;  ///< of the way into the soft lock, if there is one
    bool repeats = true;        ///< if not, a win was seen, but its log is no proof
};

/// As in "down ×2, right". `names` are by Action.
[[nodiscard]] std::string moves_text(std::span<const Action> actions, std::span<const std::string> names);

/// A sentence or two that give the fatal move and its tile, on a level of that width.
[[nodiscard]] std::string soft_lock_text(const solver::SoftLock& lock, std::span<const std::string> names, int width);

}  // namespace troupe
