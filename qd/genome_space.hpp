#pragma once

#include <cmath>
#include <functional>
#include <vector>

#include "core/evaluator.hpp"

namespace troupe::qd {

/// Gives a genome's coordinates of about 0 to 1, in which genomes that lie close together behave alike.
using Locate = std::function<std::vector<double>(const Genome&)>;

/// The genomes that a search may try. Each algorithm needs only some of this.
struct GenomeSpace {
    Genome lower;
    Genome upper;
    std::vector<Genome> landmarks;  ///< tried before any other
    std::function<Genome(Random&)> draw;
    Locate locate;
    /// A genome that lies at those coordinates. It may be out of bounds.
    std::function<Genome(const std::vector<double>&)> genome_at;
    std::function<Genome(Genome, Random&)> mutate;
    /// The nearest genome that is allowed, as where a gene must be whole.
    std::function<Genome(Genome)> nearest;
    bool is_typeable = true;  ///< a model proposes only typeable() genes
};

/// All real genomes within those bounds, on any scale. Throws std::invalid_argument unless each has a finite range.
[[nodiscard]] GenomeSpace box_space(const Genome& lower, const Genome& upper);

/// The nearest thousandth, which a person can type. The sum turns -0 into 0.
[[nodiscard]] inline double typeable(double gene) { return std::round(gene * 1000) / 1000 + 0.0; }

}  // namespace troupe::qd
