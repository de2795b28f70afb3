#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "core/random.hpp"
#include "qd/noisy/ladder.hpp"

namespace troupe::qd {

/// The genomes that a search may try.
struct GenomeSpace {
    Genome lower;
    Genome upper;
    std::vector<Genome> landmarks;  ///< tried before any other
    std::function<Genome(Random&)> draw;
    /// Coordinates of about 0 to 1, in which genomes that lie close together behave alike.
    std::function<std::vector<double>(const Genome&)> locate;
    /// A genome that lies at those coordinates. It may be out of bounds.
    std::function<Genome(const std::vector<double>&)> genome_at;
};

/// The nearest thousandth. Proposed genes are such, so that a person can type them.
[[nodiscard]] double typeable(double gene);

/// Picks `count` new genomes, each aimed at a cell where it is likely to land and to be of use.
///
/// Neighbouring genomes behave alike, so every game informs every cell: a Gaussian process for each measure, and one
/// for the objective, sift a few thousand children of the leaders. The idea is that of SAIL (Gaier, Asteroth and
/// Mouret, 2017) and BOP-Elites (Kent and Branke, 2020). The ladder must not be empty.
[[nodiscard]] std::vector<Genome> propose(const Ladder& ladder, const GenomeSpace& space, std::size_t count,
                                          Random& random);

}  // namespace troupe::qd
