#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "agents/explorer/ground.hpp"
#include "core/random.hpp"
#include "playtest/survey/clustering.hpp"
#include "playtest/survey/survey.hpp"

/// What the explorers study plays, and what it notes of each episode.
namespace troupe::explorer::study {

inline constexpr std::size_t kSingles = 8;
inline constexpr std::size_t kMotivated = 36;
inline constexpr std::size_t kRandom = kMotivated;

/// The eight single metrics, their 28 pairs, named as in "las+ele", and the random agent.
[[nodiscard]] const std::vector<Panelist>& configurations();

struct Episode {
    double coverage = 0;
    double inspection = 0;
    double novelty = 0;
    double spread = 0;      ///< of novelty, over the regions entered
    double unevenness = 0;  ///< the spread over the mean of those regions
    double peak = 0;        ///< the most novelty in one region
    /// A hotspot has more novelty than the mean of the regions entered, by more than the spread.
    bool hot_at_spawn = false;
    bool hot_elsewhere = false;
    bool peak_at_centre = false;
    // Means over the objects visited, or 0 if there are none.
    double visited_grouped = 0;  ///< the percentage that have another object within 2 units
    double visited_radius = 0;
    double visited_size = 0;
};

/// All configurations on one level, once from each spawn.
struct Round {
    std::vector<std::vector<Episode>> episodes;  ///< by configuration and spawn
    Distances distances;                         ///< between the motivated ones' paths: the mean over the spawns
};

/// A round on each built-in world, in their order: 666 episodes.
using Trial = std::vector<Round>;

/// The ground has the paper's eight metrics.
[[nodiscard]] Round play_round(const Ground& ground, Seed seed);

}  // namespace troupe::explorer::study
