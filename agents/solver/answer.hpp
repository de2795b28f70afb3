#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"

namespace troupe::solver {

enum class Verdict { winnable, unwinnable, unknown };
inline const std::vector<std::string> kVerdictNames = {"winnable", "unwinnable", "unknown"};

[[nodiscard]] inline const std::string& name_of(Verdict verdict) {
    return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

/// The quickest way found into a state in which the avatar can live on, but never win.
struct SoftLock {
    std::vector<Action> actions;  ///< the last is the fatal one
    Tile tile = kNoTile;          ///< of the avatar, after them
};

struct Answer {
    Verdict verdict = Verdict::unknown;
    std::string reason;       ///< a sentence or two
    std::vector<Tile> tiles;  ///< that the reason is about

    std::vector<Action> actions;  ///< a win; failing that, the nearest miss
    bool is_shortest = false;     ///< no win is shorter, whatever the dice
    std::optional<double> difficulty;

    std::optional<SoftLock> soft_lock;
    bool is_free_of_soft_locks = false;  ///< and that is proved

    std::uint64_t steps = 0;
};

}  // namespace troupe::solver
