#include "qd/weight_emitter.hpp"

#include <stdexcept>

namespace troupe::qd {

WeightEmitter::WeightEmitter(std::uint32_t weights, std::uint64_t random_starts, Seed seed)
    : weights_(weights), starts_(weights + random_starts), random_(seed) {
    if (weights == 0) throw std::invalid_argument("a genome needs at least one weight");
}

std::vector<Genome> WeightEmitter::ask(const GridArchive& archive) {
    std::vector<Genome> starts;
    while (started_ < starts_ && starts.size() < kLargestBatch) starts.push_back(next_start());
    if (!starts.empty()) return starts;

    const auto elites = archive.elites();
    if (elites.empty()) return {next_start()};
    Genome child = elites[random_.below(static_cast<std::uint32_t>(elites.size()))].genome;
    const std::uint32_t changed = random_.below(weights_);
    child.at(changed) = random_weight();
    return {child};
}

Genome WeightEmitter::next_start() {
    Genome genome(weights_);
    if (started_ < weights_) {
        genome[started_] = 1;
    } else {
        for (double& weight : genome) weight = random_weight();
    }
    ++started_;
    return genome;
}

double WeightEmitter::random_weight() { return random_.below(101) / 100.0; }

}  // namespace troupe::qd
