#pragma once

#include <cstddef>
#include <memory>

#include "qd/archives/elite_archive.hpp"
#include "qd/emitters/variation.hpp"
#include "qd/scheduler.hpp"

/// The named algorithms, each as parts for a Scheduler. Each works on a Grid or a Cvt.
namespace troupe::qd {

/// An elitist archive and a Gaussian emitter.
[[nodiscard]] Composition map_elites(const std::shared_ptr<const Partition>& cells, const Breeding& breeding,
                                     Seed seed);

/// An elitist archive and an iso+line emitter.
[[nodiscard]] Composition line_map_elites(const std::shared_ptr<const Partition>& cells, const Breeding& breeding,
                                          double line_sigma, Seed seed);

/// An elitist archive, and that many CMA-ES emitters that seek new cells first and restart when they gain nothing.
[[nodiscard]] Composition cma_me(const std::shared_ptr<const Partition>& cells, const Breeding& breeding,
                                 std::size_t emitters, Seed seed);

/// An annealed archive, that many CMA-ES emitters that climb its improvement, and an elitist archive of results.
[[nodiscard]] Composition cma_mae(const std::shared_ptr<const Partition>& cells, const Breeding& breeding,
                                  std::size_t emitters, Annealing annealing, Seed seed);

}  // namespace troupe::qd
