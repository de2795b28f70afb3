#include "qd/algorithms.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "qd/archives/constrained_archive.hpp"
#include "qd/archives/novelty_archive.hpp"
#include "qd/archives/pareto_archive.hpp"
#include "qd/emitters/bandit_emitter.hpp"
#include "qd/emitters/cma_emitter.hpp"
#include "qd/emitters/frontier_emitter.hpp"
#include "qd/emitters/model_emitter.hpp"
#include "qd/emitters/mutation_emitter.hpp"
#include "qd/emitters/weight_emitter.hpp"
#include "qd/noisy/fixed_sampling.hpp"
#include "qd/noisy/racing.hpp"

namespace troupe::qd {
namespace {

using Emitters = std::vector<std::unique_ptr<Emitter>>;

constexpr CmaRules kCmaMeRules{.ranker = Ranker::two_stage_improvement, .restart_if_none_accepted = true};
constexpr CmaRules kCmaMaeRules{.ranker = Ranker::improvement, .restart_if_none_accepted = false};

// Beside CMA-ES, iso+line emitters take small steps. These shares give pyribs's 0.01 and 0.1 on its sphere.
constexpr double kFineSigmaShare = 0.02;
constexpr double kBanditLineShare = 0.5;
/// How long a pioneer holds its direction. On the sphere 5 scored 741,000, and 3 scored 729,000.
constexpr std::uint64_t kPioneerBatchesForAGene = 5;

auto cma_emitters(std::size_t count, const Breeding& breeding, const CmaRules& rules, Seed seed) {
    Emitters emitters;
    for (std::size_t i = 0; i < count; ++i)
        emitters.push_back(std::make_unique<CmaEmitter>(breeding, rules, derive(seed, i)));
    return emitters;
}

template <class Kind, class... Arguments>
Composition elitist(const std::shared_ptr<const Partition>& cells, Arguments&&... arguments) {
    Composition parts{.archive = std::make_unique<EliteArchive>(cells)};
    parts.emitters.push_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    return parts;
}

/// The landmarks, and then that many random genomes.
std::vector<Genome> starts_of(const GenomeSpace& space, std::uint64_t drawn, Random& random) {
    if (drawn > 0 && !space.draw) throw std::invalid_argument("random starts need a way to draw genomes");
    std::vector<Genome> starts = space.landmarks;
    for (std::uint64_t i = 0; i < drawn; ++i) starts.push_back(space.draw(random));
    return starts;
}

/// The setup's own seed draws the start, so that all its emitters have the same one.
Breeding breeding_of(const EmitterSpec& spec, const Setup& setup, std::size_t batch) {
    Random random(derive(setup.seed, kSearchStream));
    return {.start = starts_of(setup.space, setup.space.landmarks.empty() ? 1 : 0, random).front(),
            .sigma = spec.sigma.value_or(setup.sigma),
            .batch = batch,
            .bounds = {setup.space.lower, setup.space.upper}};
}

std::unique_ptr<Emitter> emitter_of(const EmitterSpec& spec, const Setup& s, std::size_t batch, Seed seed) {
    switch (spec.kind) {
        case EmitterKind::gaussian: return std::make_unique<GaussianEmitter>(breeding_of(spec, s, batch), seed);
        case EmitterKind::line:
            return std::make_unique<IsoLineEmitter>(breeding_of(spec, s, batch), spec.line_sigma.value_or(s.line_sigma),
                                                    seed);
        case EmitterKind::cma: return std::make_unique<CmaEmitter>(breeding_of(spec, s, batch), spec.rules, seed);
        case EmitterKind::mutation: {
            if (!s.space.mutate) throw std::invalid_argument("a mutation emitter needs a way to mutate genomes");
            Random random(seed);
            std::vector<Genome> starts = starts_of(s.space, s.random_starts, random);
            return std::make_unique<MutationEmitter>(std::move(starts), s.space.mutate, batch, random.seed());
        }
        case EmitterKind::weight:
            return std::make_unique<WeightEmitter>(
                WeightEmitter::Settings{{s.space.lower, s.space.upper}, s.space.landmarks, s.random_starts}, seed);
        case EmitterKind::frontier: return std::make_unique<FrontierEmitter>(s.space, batch, seed);
        case EmitterKind::model: break;
    }
    return std::make_unique<ModelEmitter>(s.space, batch, seed);
}

/// Emitters of which `active` share a batch.
Emitters emitters_of(const std::vector<EmitterSpec>& specs, const Setup& s, std::size_t active) {
    const std::size_t share = s.batch / std::max<std::size_t>(active, 1);
    Emitters emitters;
    for (const EmitterSpec& spec : specs)
        emitters.push_back(emitter_of(spec, s, share, derive(s.seed, emitters.size())));
    return emitters;
}

Emitters alone(std::unique_ptr<Emitter> emitter) {
    Emitters emitters;
    emitters.push_back(std::move(emitter));
    return emitters;
}

// Each of these gives an algorithm's emitters, or those that the setup lists in their place.

Emitters side_by_side(const std::vector<EmitterSpec>& own, const Setup& s) {
    const std::vector<EmitterSpec>& specs = s.emitters.empty() ? own : s.emitters;
    return emitters_of(specs, s, specs.size());
}

template <EmitterKind Kind>
Emitters one(const Setup& s) {
    return s.emitters.empty() ? alone(make_emitter({Kind}, s)) : side_by_side({}, s);
}

Emitters mutating(const Setup& s) {
    return s.space.mutate ? one<EmitterKind::mutation>(s) : one<EmitterKind::gaussian>(s);
}

template <const CmaRules& Rules>
Emitters strategies(const Setup& s) {
    return side_by_side(std::vector<EmitterSpec>(s.cma_emitters, {.kind = EmitterKind::cma, .rules = Rules}), s);
}

/// A third of the batch runs for the ends of the measures, whatever the objective. The rest fills in between.
Emitters pioneers(const Setup& s) {
    if (!s.emitters.empty()) return side_by_side({}, s);
    const CmaRules rules{.ranker = Ranker::direction,
                         .restart_if_none_accepted = false,
                         .restart_every = kPioneerBatchesForAGene * breeding_of({}, s, s.batch).start.size(),
                         .separable = true};
    std::vector<EmitterSpec> own(std::max<std::size_t>(s.cma_emitters / 3, 1),
                                 {.kind = EmitterKind::cma, .rules = rules});
    own.insert(own.end(), 2 * own.size(), {EmitterKind::line, kFineSigmaShare * s.sigma});
    return side_by_side(own, s);
}

Emitters bandit(const Setup& s) {
    std::vector<EmitterSpec> pool = s.emitters;
    // The kinds take turns in the pool, so that even a short search tries them all.
    for (std::size_t i = 0; s.emitters.empty() && i < s.cma_emitters; ++i) {
        pool.push_back({EmitterKind::line, kFineSigmaShare * s.sigma, kBanditLineShare * s.line_sigma});
        for (const Ranker ranker : {Ranker::two_stage_improvement, Ranker::two_stage_direction, Ranker::objective})
            pool.push_back({.kind = EmitterKind::cma, .rules = {.ranker = ranker, .parents = Parents::accepted}});
    }
    const std::size_t active = std::min(s.cma_emitters, pool.size());
    return alone(std::make_unique<BanditEmitter>(emitters_of(pool, s, active), active));
}

// Each of these gives an algorithm's archives.

Composition best_of_cells(const Setup& s) { return {std::make_unique<EliteArchive>(s.cells)}; }

Composition annealed(const Setup& s) {
    return {.archive = std::make_unique<EliteArchive>(s.cells, s.annealing),
            .results = std::make_unique<EliteArchive>(s.cells)};
}

Composition constrained(const Setup& s) {
    // The first batch does not drift, so that the landmarks keep their cells.
    return {std::make_unique<ConstrainedArchive>(s.cells, /*infeasible_share=*/0.5, /*drift_from=*/s.batch)};
}

Composition most_novel_of_all(const Setup& s) { return {std::make_unique<NoveltyArchive>(s.population, s.neighbours)}; }

Composition fronts_of_cells(const Setup& s) { return {std::make_unique<ParetoArchive>(s.cells, s.front)}; }

struct NamedAlgorithm {
    std::string_view name;
    Composition (*archives)(const Setup&);
    Emitters (*emitters)(const Setup&);
    bool is_elitist = true;
    bool races = false;  ///< if evaluations are noisy
};

constexpr std::array<NamedAlgorithm, 11> kAlgorithms{{
    {.name = "auto", .archives = best_of_cells, .emitters = one<EmitterKind::model>, .races = true},
    {"map-elites", best_of_cells, mutating},
    {"weight-map-elites", best_of_cells, one<EmitterKind::weight>},
    {"constrained", constrained, one<EmitterKind::frontier>},
    {"line", best_of_cells, one<EmitterKind::line>},
    {"cma-me", best_of_cells, strategies<kCmaMeRules>},
    {"cma-mae", annealed, strategies<kCmaMaeRules>, false},
    {"bandit", best_of_cells, bandit},
    {"pioneer", best_of_cells, pioneers},
    {"dns", most_novel_of_all, one<EmitterKind::line>, false},
    {"mome", fronts_of_cells, one<EmitterKind::line>, false},
}};

const NamedAlgorithm& algorithm_named(std::string_view name) {
    const auto* const found = std::ranges::find(kAlgorithms, name, &NamedAlgorithm::name);
    if (found != kAlgorithms.end()) return *found;
    throw std::invalid_argument(
        fmt::format("unknown algorithm '{}'; expected one of {}", name, fmt::join(algorithm_names(), ", ")));
}

}  // namespace

Composition map_elites(const std::shared_ptr<const Partition>& cells, const Breeding& breeding, Seed seed) {
    return elitist<GaussianEmitter>(cells, breeding, seed);
}

Composition line_map_elites(const std::shared_ptr<const Partition>& cells, const Breeding& breeding, double line_sigma,
                            Seed seed) {
    return elitist<IsoLineEmitter>(cells, breeding, line_sigma, seed);
}

Composition cma_me(const std::shared_ptr<const Partition>& cells, const Breeding& breeding, std::size_t emitters,
                   Seed seed) {
    return {.archive = std::make_unique<EliteArchive>(cells),
            .emitters = cma_emitters(emitters, breeding, kCmaMeRules, seed)};
}

Composition cma_mae(const std::shared_ptr<const Partition>& cells, const Breeding& breeding, std::size_t emitters,
                    Annealing annealing, Seed seed) {
    return {.archive = std::make_unique<EliteArchive>(cells, annealing),
            .emitters = cma_emitters(emitters, breeding, kCmaMaeRules, seed),
            .results = std::make_unique<EliteArchive>(cells)};
}

std::unique_ptr<Emitter> make_emitter(const EmitterSpec& spec, const Setup& setup) {
    return emitter_of(spec, setup, setup.batch, setup.seed);
}

std::vector<std::string> algorithm_names() {
    std::vector<std::string> names;
    for (const NamedAlgorithm& algorithm : kAlgorithms) names.emplace_back(algorithm.name);
    return names;
}

bool is_elitist(std::string_view algorithm) { return algorithm_named(algorithm).is_elitist; }

Composition compose(std::string_view algorithm, const Setup& setup) {
    const NamedAlgorithm& named = algorithm_named(algorithm);
    Composition parts = named.archives(setup);
    parts.emitters = named.emitters(setup);
    return parts;
}

std::unique_ptr<NoisySearch> make_search(std::string_view algorithm, Setup setup, const Criteria& criteria,
                                         Budget budget, std::optional<Sampling> sampling) {
    const Seed run_seed = std::exchange(setup.seed, derive(setup.seed, kSearchStream));
    Composition parts = compose(algorithm, setup);
    if (sampling ? sampling == Sampling::fixed : !algorithm_named(algorithm).races)
        return std::make_unique<FixedSampling>(std::move(parts), criteria, budget, run_seed);
    return std::make_unique<Racing>(setup.cells, std::move(parts.emitters), setup.space, criteria, budget, run_seed);
}

}  // namespace troupe::qd
