#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "qd/axis.hpp"
#include "qd/emitters/emitter.hpp"
#include "qd/noisy/search.hpp"

namespace troupe::qd {

/// Candidates take the streams under the run's seed from 0 up, so an emitter takes the last.
inline constexpr std::uint64_t kEmitterStream = ~std::uint64_t{0};

struct Sampling {
    std::uint64_t candidates = 0;
    std::uint64_t games = 1;  ///< of each
    Seed seed = 0;
};

/// MAP-Elites on an elitist grid with any emitter. Each candidate plays a fixed number of games, and its means are
/// trusted.
[[nodiscard]] std::unique_ptr<NoisySearch> map_elites(std::vector<Axis> axes, Criteria criteria,
                                                      std::unique_ptr<Emitter> emitter, Sampling sampling);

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
