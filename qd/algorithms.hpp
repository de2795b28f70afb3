#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "qd/archives/elite_archive.hpp"
#include "qd/emitters/spec.hpp"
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
    std::shared_ptr<const Partition> cells;  ///< dns never reads them, so for it they may be null
    GenomeSpace space;  ///< emitters of real genes start from its first landmark, or else from a random genome
    std::uint64_t random_starts = 0;  ///< after the landmarks
    std::size_t batch = 64;           ///< the genomes of one ask(), which several emitters share
    double sigma = 0.1;
    double line_sigma = 0.2;
    std::size_t cma_emitters = 1;  ///< for bandit and pioneer, how many emitters of any kind run in a batch
    Annealing annealing;
    Seed seed = 0;
    std::size_t population = 100;  ///< of dns
    std::size_t neighbours = 5;    ///< how many fitter solutions dns measures novelty from
    std::size_t front = 5;         ///< the most solutions that mome keeps in a cell
    /// If there are any, they replace the algorithm's own. Each has a seed of its own, and those that run together
    /// have equal shares of the batch, rounded down. For bandit they are the pool, and otherwise all run.
    std::vector<EmitterSpec> emitters;
};

/// One emitter, with the setup's whole batch and its seed. Throws std::invalid_argument for an unsuitable setup.
[[nodiscard]] std::unique_ptr<Emitter> make_emitter(const EmitterSpec& spec, const Setup& setup);

[[nodiscard]] std::vector<std::string> algorithm_names();

/// Whether the algorithm keeps just the best of each cell, so that its emitters may be raced on a Ladder instead.
/// Throws std::invalid_argument for an unknown name.
[[nodiscard]] bool is_elitist(std::string_view algorithm);

/// The parts of the algorithm of that name. Throws std::invalid_argument for an unknown name or an unsuitable setup.
[[nodiscard]] Composition compose(std::string_view algorithm, const Setup& setup);

enum class Sampling { fixed, racing };

/// The same algorithm for noisy evaluations, under that sampling policy or else its own.
[[nodiscard]] std::unique_ptr<NoisySearch> make_search(std::string_view algorithm, Setup setup,
                                                       const Criteria& criteria, Budget budget,
                                                       std::optional<Sampling> sampling = {});

}  // namespace troupe::qd
