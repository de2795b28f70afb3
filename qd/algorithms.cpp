#include "qd/algorithms.hpp"

#include "qd/emitters/cma_emitter.hpp"

namespace troupe::qd {
namespace {

auto cma_emitters(std::size_t count, const Breeding& breeding, const CmaRules& rules, Seed seed) {
    std::vector<std::unique_ptr<Emitter>> emitters;
    for (std::size_t i = 0; i < count; ++i)
        emitters.push_back(std::make_unique<CmaEmitter>(breeding, rules, derive(seed, i)));
    return emitters;
}

}  // namespace

Composition map_elites(const std::shared_ptr<const Partition>& cells, const Breeding& breeding, Seed seed) {
    Composition parts{.archive = std::make_unique<EliteArchive>(cells)};
    parts.emitters.push_back(std::make_unique<GaussianEmitter>(breeding, seed));
    return parts;
}

Composition line_map_elites(const std::shared_ptr<const Partition>& cells, const Breeding& breeding, double line_sigma,
                            Seed seed) {
    Composition parts{.archive = std::make_unique<EliteArchive>(cells)};
    parts.emitters.push_back(std::make_unique<IsoLineEmitter>(breeding, line_sigma, seed));
    return parts;
}

Composition cma_me(const std::shared_ptr<const Partition>& cells, const Breeding& breeding, std::size_t emitters,
                   Seed seed) {
    const CmaRules rules{
        .ranker = Ranker::two_stage_improvement, .parents = Parents::better_half, .restart_if_none_accepted = true};
    return {.archive = std::make_unique<EliteArchive>(cells),
            .emitters = cma_emitters(emitters, breeding, rules, seed)};
}

Composition cma_mae(const std::shared_ptr<const Partition>& cells, const Breeding& breeding, std::size_t emitters,
                    Annealing annealing, Seed seed) {
    const CmaRules rules{
        .ranker = Ranker::improvement, .parents = Parents::better_half, .restart_if_none_accepted = false};
    return {.archive = std::make_unique<EliteArchive>(cells, annealing),
            .emitters = cma_emitters(emitters, breeding, rules, seed),
            .results = std::make_unique<EliteArchive>(cells)};
}

}  // namespace troupe::qd
