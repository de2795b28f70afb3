#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/terrain/layout.hpp"
#include "heuristics/metrics/metric.hpp"

/// An agent that roams a 3-D level, drawn by what it sees (Khaleque, Cook and Gow, 2024), and what it leaves behind.
namespace troupe::explorer {

inline constexpr int kTicksPerSecond = 10;
inline constexpr double kRegionSide = 50;

struct Explorer {
    std::vector<double> weights;  ///< by the survey's metrics
    bool random = false;          ///< the paper's baseline, which heeds no metric

    friend bool operator==(const Explorer&, const Explorer&) = default;
};

/// One episode. Regions are numbered row by row, from z = 0.
struct Trail {
    std::vector<terrain::Point> path;    ///< where it stood at each tick
    std::vector<std::uint32_t> ticks;    ///< by region
    std::vector<double> novelty;         ///< by region
    std::vector<int> entries;            ///< the ticks at which it first entered a region, in order
    std::vector<std::uint32_t> seen;     ///< the ids of objects
    std::vector<std::uint32_t> visited;  ///< likewise
};

}  // namespace troupe::explorer
