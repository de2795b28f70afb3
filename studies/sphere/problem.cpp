#include "studies/sphere/problem.hpp"

#include <cmath>

#include "qd/algorithms.hpp"
#include "qd/archives/cvt.hpp"
#include "qd/archives/grid.hpp"

namespace troupe::sphere {
namespace {

constexpr double kLimit = 5.12;
constexpr double kOptimum = 2.048;

constexpr double kSigma = 0.5;
constexpr double kLineSigma = 0.2;
constexpr std::size_t kCmaEmitters = 15;
constexpr std::size_t kCmaBatch = 36;
constexpr qd::Annealing kAnnealing{.learning_rate = 0.01, .floor = 0};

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
    const auto grid = std::make_shared<qd::Grid>(std::vector<qd::Axis>(2, qd::Bins{-kReach, kReach, kBins}));
    const qd::Breeding each{.start = Genome(kGenes), .sigma = kSigma, .batch = kCmaBatch};
    const qd::Breeding all{.start = Genome(kGenes), .sigma = kSigma, .batch = kCmaEmitters * kCmaBatch};
    switch (algorithm) {
        case SphereAlgorithm::line: return qd::line_map_elites(grid, all, kLineSigma, seed);
        case SphereAlgorithm::cvt: {
            const std::vector<qd::Range> ranges(2, {-kReach, kReach});
            return qd::map_elites(std::make_shared<qd::Cvt>(ranges, kBins * kBins, derive(seed, 1)), all, seed);
        }
        case SphereAlgorithm::cma_me: return qd::cma_me(grid, each, kCmaEmitters, seed);
        case SphereAlgorithm::cma_mae: return qd::cma_mae(grid, each, kCmaEmitters, kAnnealing, seed);
        case SphereAlgorithm::map_elites: break;
    }
    return qd::map_elites(grid, all, seed);
}

}  // namespace troupe::sphere
