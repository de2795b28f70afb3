#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "qd/archives/elite_archive.hpp"
#include "qd/emitters/variation.hpp"
#include "qd/genome_space.hpp"
#include "qd/noisy/search.hpp"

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

/// All that an algorithm may ask of a problem. Each reads only what it needs.
struct Setup {
    std::shared_ptr<const Partition> cells;
    GenomeSpace space;  ///< emitters of real genes start from its first landmark, or else from a random genome
    std::uint64_t random_starts = 0;  ///< after the landmarks
    std::size_t batch = 64;           ///< the genomes of one ask(), which several emitters share
    double sigma = 0.1;
    double line_sigma = 0.2;
    std::size_t cma_emitters = 1;
    Annealing annealing;
    Seed seed = 0;
};

[[nodiscard]] std::vector<std::string> algorithm_names();

/// The parts of the algorithm of that name. Throws std::invalid_argument for an unknown name or an unsuitable setup.
[[nodiscard]] Composition compose(std::string_view algorithm, const Setup& setup);

/// The same algorithm for noisy evaluations, under its sampling policy.
[[nodiscard]] std::unique_ptr<NoisySearch> make_search(std::string_view algorithm, Setup setup,
                                                       const Criteria& criteria, Budget budget);

}  // namespace troupe::qd
