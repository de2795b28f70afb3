#include "experiments/search/weights.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace troupe {
namespace {

/// A behaviour decides nothing beside a stronger one, but decides all ties beside none. So only the ratios of weights
/// matter, and small ones matter much.
std::vector<double> place_of(const Genome& genome, std::size_t weights) {
    double total = 0;
    for (const double weight : std::span(genome).first(weights)) total += std::abs(weight);
    std::vector<double> place(genome.size());
    for (std::size_t gene = 0; gene < genome.size(); ++gene) {
        const double whole = gene < weights && total > 0 ? total : 1;
        place[gene] = std::copysign(std::sqrt(std::abs(genome[gene]) / whole), genome[gene]);
    }
    return place;
}

/// The inverse, with the strongest weight at 1 so that the weakest keep their digits.
Genome genome_at(Genome place, std::size_t weights, bool wide) {
    double strongest = 0;
    for (std::size_t gene = 0; gene < place.size(); ++gene) {
        place[gene] *= wide ? std::abs(place[gene]) : std::max(0.0, place[gene]);
        if (gene < weights) strongest = std::max(strongest, std::abs(place[gene]));
    }
    for (double& weight : std::span(place).first(weights)) weight /= strongest > 0 ? strongest : 1;
    return place;
}

Genome random_genome(std::size_t genes, std::size_t weights, bool wide, Random& random) {
    // Most agents that shun something end their games at once, so most draws keep to wanting.
    constexpr double kChanceOfShunning = 0.2;
    constexpr double kChanceOfNone = 0.15;
    Genome genome(genes);
    for (std::size_t gene = 0; gene < genes; ++gene) {
        const double size = random.uniform();
        if (gene >= weights) {
            genome[gene] = std::sqrt(size);
        } else if (random.uniform() >= kChanceOfNone) {
            genome[gene] = wide && random.uniform() < kChanceOfShunning ? -size * size : size * size;
        }
        genome[gene] = qd::typeable(genome[gene]);
    }
    return genome;
}

}  // namespace

qd::GenomeSpace weight_space(std::size_t weights, std::size_t dials, bool wide) {
    const std::size_t genes = weights + dials;
    qd::GenomeSpace space{.lower = Genome(weights, wide ? -1 : 0), .upper = Genome(genes, 1)};
    space.lower.resize(genes, 0);
    for (std::size_t alone = 0; alone < weights; ++alone) {
        Genome& genome = space.landmarks.emplace_back(weights, 0);
        genome[alone] = 1;
        genome.resize(genes, 1);
    }
    space.draw = [=](Random& random) { return random_genome(genes, weights, wide, random); };
    space.locate = [=](const Genome& genome) { return place_of(genome, weights); };
    space.genome_at = [=](const std::vector<double>& place) { return genome_at(place, weights, wide); };
    space.nearest = [](Genome genome) {
        std::ranges::transform(genome, genome.begin(), qd::typeable);
        return genome;
    };
    return space;
}

}  // namespace troupe
