#pragma once

#include <cstddef>

#include "qd/genome_space.hpp"

namespace troupe {

/// Genomes of weights, whose ratios alone matter, and then of `dials` from 0 to 1. Weights are from 0, or if `wide`
/// from −1, to 1. The landmarks are each weight alone, with the dials at 1.
[[nodiscard]] qd::GenomeSpace weight_space(std::size_t weights, std::size_t dials, bool wide);

}  // namespace troupe
