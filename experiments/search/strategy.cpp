#include "experiments/search/strategy.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "core/error.hpp"
#include "qd/algorithms.hpp"
#include "qd/emitters/bounds.hpp"
#include "qd/normal.hpp"

namespace troupe {
namespace {

/// Of a racing search's games, about this share goes to those who end as its elites.
constexpr double kElitesShare = 0.3;
/// What it takes a racing search to fill a cell, even without noise.
constexpr double kLeastGamesACell = 30;
/// Other searches cannot follow their budget, or a run that is extended would change its cells and so its path.
constexpr double kUsualElites = 50;

Genome in_unit_cube(Genome genome, const qd::GenomeSpace& space) {
    for (std::size_t i = 0; i < genome.size(); ++i) {
        const double range = space.upper[i] - space.lower[i];
        genome[i] = range > 0 ? std::clamp((genome[i] - space.lower[i]) / range, 0.0, 1.0) : 0;
    }
    return genome;
}

Genome from_unit_cube(Genome genome, const qd::GenomeSpace& space) {
    for (std::size_t i = 0; i < genome.size(); ++i) genome[i] = std::lerp(space.lower[i], space.upper[i], genome[i]);
    genome = space.nearest(std::move(genome));
    qd::Bounds{space.lower, space.upper}.clamp(genome);
    return genome;
}

/// It starts from the middle if random genomes will do, and otherwise from the landmarks.
qd::GenomeSpace unit_cube_of(const qd::GenomeSpace& own, double sigma) {
    const std::size_t genes = own.lower.size();
    qd::GenomeSpace cube{.lower = Genome(genes, 0), .upper = Genome(genes, 1)};
    if (own.draw) cube.landmarks.emplace_back(genes, 0.5);
    for (const Genome& landmark : own.landmarks) cube.landmarks.push_back(in_unit_cube(landmark, own));
    cube.draw = [own, genes](Random& random) {
        if (own.draw) return in_unit_cube(own.draw(random), own);
        Genome genome(genes);
        std::ranges::generate(genome, [&] { return random.uniform(); });
        return genome;
    };
    cube.locate = cube.genome_at = [](const Genome& genome) { return genome; };
    if (own.locate) {
        cube.locate = [own](const Genome& genome) { return own.locate(from_unit_cube(genome, own)); };
        cube.genome_at = [own](const std::vector<double>& place) { return in_unit_cube(own.genome_at(place), own); };
    }
    cube.mutate = [sigma](Genome genome, Random& random) {
        qd::add_noise(genome, sigma, random);
        for (double& gene : genome) gene = std::clamp(gene, 0.0, 1.0);
        return genome;
    };
    return cube;
}

}  // namespace

Strategy::Strategy(const Experiment& experiment, qd::Criteria criteria)
    : experiment_(experiment),
      config_(experiment.plan().search),
      criteria_(std::move(criteria)),
      problem_(experiment.problem()),
      space_(config_.tuning ? unit_cube_of(problem_.space, config_.tuning->sigma) : problem_.space) {
    criteria_.violation = problem_.violation;
}

std::unique_ptr<qd::NoisySearch> Strategy::search(std::shared_ptr<const qd::Partition> cells,
                                                  std::span<const Tally> first) const {
    qd::Setup setup{.cells = std::move(cells),
                    .space = space_,
                    .random_starts = config_.random,
                    .batch = problem_.own_batch,
                    .seed = experiment_.plan().seed};
    if (!config_.tuning) return qd::make_search(problem_.own_algorithm, setup, criteria_, problem_.budget);

    const Tuning& tuning = *config_.tuning;
    setup.batch = tuning.batch;
    setup.sigma = tuning.sigma;
    setup.line_sigma = tuning.line_sigma;
    setup.cma_emitters = tuning.active;
    setup.annealing = {tuning.learning_rate, lowest_objective(first)};
    setup.population = tuning.population;
    setup.neighbours = tuning.neighbours;
    setup.front = tuning.front;
    setup.emitters = tuning.emitters;
    try {
        return qd::make_search(config_.algorithm, setup, criteria_, problem_.budget,
                               tuning.races ? qd::Sampling::racing : qd::Sampling::fixed);
    } catch (const std::invalid_argument& fault) {
        throw InputError(fmt::format("search.batch: its emitters cannot share {}, as {}", tuning.batch, fault.what()));
    }
}

Genome Strategy::expressed(Genome genome) const {
    return config_.tuning ? from_unit_cube(std::move(genome), problem_.space) : genome;
}

std::optional<Allowance> Strategy::allowance() const {
    const qd::Budget& budget = problem_.budget;
    if (config_.is_published() || budget.cost) return std::nullopt;
    // A CVT has cells of its own. Its grid is only drawn, so noise need not coarsen it.
    if (experiment_.plan().cvt_cells) return Allowance{kUsualElites, std::numeric_limits<double>::infinity()};
    const auto games = static_cast<double>(budget.games);
    if (config_.races()) return Allowance{games / kLeastGamesACell, kElitesShare * games, /*is_shared=*/true};
    const auto each = static_cast<double>(budget.each);
    const bool is_population = config_.algorithm == kNoveltySearch;
    return Allowance{is_population ? static_cast<double>(config_.tuning.value().population) : kUsualElites, each};
}

/// Where the thresholds of an annealed archive start. Without a known worst, it is well below all of the first batch.
double Strategy::lowest_objective(std::span<const Tally> first) const {
    if (const std::optional<double> worst = experiment_.known_worst(experiment_.plan().fitness[0]))
        return criteria_.minimise ? -*worst : *worst;
    if (first.empty()) return 0;
    std::vector<double> objectives;
    for (const Tally& tally : first) objectives.push_back(criteria_.objective_of(tally));
    const auto [least, most] = std::ranges::minmax(objectives);
    return least - (most > least ? most - least : 1);
}

}  // namespace troupe
