#include "qd/emitters/weight_emitter.hpp"

#include <cmath>
#include <stdexcept>
#include <utility>

namespace troupe::qd {
namespace {

constexpr double kFarthestBound = 1e6;

/// The first and last whole hundredth within a gene's bounds.
std::pair<double, double> hundredths(const Bounds& bounds, std::size_t gene) {
    // Rounded and then compared, since 100 × 0.07 is just over 7.
    const double first = std::round(100 * bounds.lower[gene]);
    const double last = std::round(100 * bounds.upper[gene]);
    return {first / 100 < bounds.lower[gene] ? first + 1 : first, last / 100 > bounds.upper[gene] ? last - 1 : last};
}

}  // namespace

WeightEmitter::WeightEmitter(Settings settings, Seed seed) : settings_(std::move(settings)), random_(seed) {
    const Bounds& bounds = settings_.bounds;
    bounds.check(bounds.lower);
    for (const Genome& landmark : settings_.landmarks) bounds.check(landmark);
    for (std::size_t gene = 0; gene < bounds.lower.size(); ++gene) {
        const auto [first, last] = hundredths(bounds, gene);
        if (first > last || bounds.lower[gene] < -kFarthestBound || bounds.upper[gene] > kFarthestBound) {
            throw std::invalid_argument("each gene's bounds must hold a hundredth, and lie within a million of 0");
        }
    }
}

std::vector<Genome> WeightEmitter::ask(const Archive& archive) {
    const std::uint64_t all_starts = settings_.landmarks.size() + settings_.random_starts;
    std::vector<Genome> starts;
    while (started_ < all_starts && starts.size() < kLargestBatch) starts.push_back(next_start());
    if (!starts.empty()) return starts;

    const Genome* parent = archive.sample(random_);
    if (parent == nullptr) return {next_start()};
    Genome child = *parent;
    const std::uint32_t changed = random_.below(static_cast<std::uint32_t>(settings_.bounds.lower.size()));
    child.at(changed) = random_gene(changed);
    return {child};
}

Genome WeightEmitter::next_start() {
    if (const std::uint64_t number = started_++; number < settings_.landmarks.size())
        return settings_.landmarks[number];
    Genome genome(settings_.bounds.lower.size());
    for (std::size_t gene = 0; gene < genome.size(); ++gene) genome[gene] = random_gene(gene);
    return genome;
}

double WeightEmitter::random_gene(std::size_t gene) {
    const auto [first, last] = hundredths(settings_.bounds, gene);
    return (first + random_.below(static_cast<std::uint32_t>(last - first + 1))) / 100;
}

}  // namespace troupe::qd
