#pragma once

#include "experiments/team/config.hpp"
#include "qd/noisy/proposer.hpp"

namespace troupe {

/// The genomes of a config that names its behaviours.
[[nodiscard]] qd::GenomeSpace genome_space(const TeamConfig& config);

}  // namespace troupe
