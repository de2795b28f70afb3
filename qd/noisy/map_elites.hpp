#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "qd/axis.hpp"
#include "qd/noisy/search.hpp"

namespace troupe::qd {

struct PublishedSettings {
    Genome lower;
    Genome upper;
    std::vector<Genome> landmarks;  ///< the first candidates
    std::uint64_t random = 0;       ///< random candidates after them
    std::uint64_t iterations = 0;   ///< mutated elites after those, one a batch
    std::uint64_t games = 1;        ///< of each candidate
    Seed seed = 0;
};

/// MAP-Elites as Guerrero-Romero and Perez-Liebana (2021) publish it: an elitist grid, their emitter, and a fixed
/// number of games for each candidate.
[[nodiscard]] std::unique_ptr<NoisySearch> published_map_elites(std::vector<Axis> axes, Criteria criteria,
                                                                PublishedSettings settings);

}  // namespace troupe::qd
