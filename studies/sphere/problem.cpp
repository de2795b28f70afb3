#include "studies/sphere/problem.hpp"

#include <cmath>

#include "qd/algorithms.hpp"
#include "qd/archives/cvt.hpp"
#include "qd/archives/grid.hpp"
#include "studies/sphere/population_on_grid.hpp"

namespace troupe::sphere {
namespace {

constexpr double kLimit = 5.12;
constexpr double kOptimum = 2.048;

constexpr std::size_t kCmaEmitters = 15;
constexpr std::size_t kCmaBatch = 36;

double clip(double gene) { return std::abs(gene) <= kLimit ? gene : kLimit / gene; }

double square(double x) { return x * x; }

}  // namespace

qd::Evaluation evaluate(const Genome& genome) {
    double distance = 0;
    double first = 0;
    double second = 0;
    for (std::size_t i = 0; i < kGenes / 2; ++i) {
        const double one = genome[i];
        const double other = genome[i + kGenes / 2];
        distance += square(one - kOptimum) + square(other - kOptimum);
        first += clip(one);
        second += clip(other);
    }
    return {100 * (1 - distance / (kGenes * square(kLimit + kOptimum))), {first, second}};
}

qd::Composition compose(SphereAlgorithm algorithm, Seed seed) {
    qd::Setup setup{.cells = std::make_shared<qd::Grid>(std::vector<qd::Axis>(2, qd::Bins{-kReach, kReach, kBins})),
                    .space = {.landmarks = {Genome(kGenes)}},
                    .batch = kCmaEmitters * kCmaBatch,
                    .sigma = 0.5,
                    .line_sigma = 0.2,
                    .cma_emitters = kCmaEmitters,
                    .annealing = {.learning_rate = 0.01, .floor = 0},
                    .seed = seed,
                    .population = kBins * kBins};
    if (algorithm == SphereAlgorithm::dns) {
        qd::Composition parts = qd::compose("dns", setup);
        parts.results = std::make_unique<PopulationOnGrid>(*parts.archive, setup.cells);
        return parts;
    }
    if (algorithm != SphereAlgorithm::cvt)
        return qd::compose(kSphereAlgorithmNames.at(static_cast<std::size_t>(algorithm)), setup);
    setup.cells =
        std::make_shared<qd::Cvt>(std::vector<qd::Range>(2, {-kReach, kReach}), kBins * kBins, derive(seed, 1));
    return qd::compose("map-elites", setup);
}

}  // namespace troupe::sphere
