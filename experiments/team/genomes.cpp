#include "experiments/team/genomes.hpp"

#include "experiments/search/weights.hpp"

namespace troupe {

qd::GenomeSpace genome_space(const TeamConfig& config) {
    const std::size_t weights = config.behaviours.size();
    return weight_space(weights, gene_names(config).size() - weights, config.genome == GenomeKind::wide);
}

}  // namespace troupe
