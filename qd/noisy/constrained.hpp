#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "qd/axis.hpp"
#include "qd/noisy/search.hpp"

namespace troupe::qd {

struct ConstrainedSettings {
    std::vector<Genome> starts;  ///< at least one; genomes may differ in length
    std::function<Genome(Genome, Random&)> mutate;
    std::size_t violation = 0;     ///< the statistic that is positive for an infeasible candidate
    std::size_t games = 0;         ///< the statistic that counts the games that one evaluation took
    std::uint64_t most_games = 1;  ///< of one evaluation
    std::uint64_t budget = 0;      ///< in games; it is never exceeded
    Seed seed = 0;
};

/// Constrained MAP-Elites (Khalifa et al., 2018), for candidates that are evaluated once, at a cost that varies.
/// Each cell keeps its best feasible candidate and its least infeasible one, and both breed. One that was refused
/// before any game has no place on the map, and waits in a pool of the 100 least infeasible.
///
/// Cells beside empty ones breed most, and no genome is evaluated twice. The search ends early if it can find nothing
/// new to play.
[[nodiscard]] std::unique_ptr<NoisySearch> constrained_map_elites(std::vector<Axis> axes, Criteria criteria,
                                                                  ConstrainedSettings settings);

}  // namespace troupe::qd
