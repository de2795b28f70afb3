#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "qd/algorithms.hpp"
#include "qd/archives/grid.hpp"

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

/// The algorithm `constrained` on a grid, for candidates that are evaluated once, at a cost that varies.
[[nodiscard]] inline std::unique_ptr<NoisySearch> constrained_map_elites(std::vector<Axis> axes, Criteria criteria,
                                                                         ConstrainedSettings settings) {
    criteria.violation = settings.violation;
    return make_search("constrained",
                       {.cells = std::make_shared<Grid>(std::move(axes)),
                        .space = {.landmarks = std::move(settings.starts), .mutate = std::move(settings.mutate)},
                        .batch = 32,
                        .seed = settings.seed},
                       criteria, {.games = settings.budget, .each = settings.most_games, .cost = settings.games});
}

}  // namespace troupe::qd
