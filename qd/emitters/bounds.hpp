#pragma once

#include "core/evaluator.hpp"

namespace troupe::qd {

/// The limits of each gene, which may be infinite. Without any, genomes are unbounded.
struct Bounds {
    Genome lower;
    Genome upper;

    /// Throws std::invalid_argument unless `start` has genes, all finite and within limits of their own, if any.
    void check(const Genome& start) const;
    [[nodiscard]] bool contain(const Genome& genome) const;
    void clamp(Genome& genome) const;
};

}  // namespace troupe::qd
