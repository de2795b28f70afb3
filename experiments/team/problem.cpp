#include "experiments/team/problem.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/error.hpp"
#include "experiments/search/features.hpp"
#include "experiments/team/genomes.hpp"
#include "experiments/team/search.hpp"
#include "qd/noisy/map_elites.hpp"
#include "qd/noisy/racing.hpp"

namespace troupe::detail {

TeamProblem::TeamProblem(TeamConfig config, std::span<const Arena> levels)
    : config_(std::move(config)), levels_(levels), evaluator_(levels, config_.agent, gene_names(config_)) {}

Roster TeamProblem::blank() const { return Team{.config = config_, .vocabulary = vocabulary_of(levels_[0])}; }

std::uint64_t TeamProblem::planned_games() const { return troupe::planned_games(config_, config_.behaviours.size()); }

double TeamProblem::worst_fitness() const {
    int last_tick = 0;
    for (const Arena& level : levels_) last_tick = std::max(last_tick, level.info.last_tick);
    return config_.fitness == Fitness::fast ? last_tick : 0;
}

std::unique_ptr<qd::NoisySearch> TeamProblem::make_search(std::vector<qd::Axis> axes, qd::Criteria criteria) const {
    const std::uint64_t planned = planned_games();
    qd::GenomeSpace space = genome_space(config_);
    if (config_.search.algorithm == Algorithm::automatic) {
        const qd::Racing::Settings settings{.budget = planned, .round = config_.levels.size(), .seed = config_.seed};
        return std::make_unique<qd::Racing>(std::move(axes), std::move(criteria), std::move(space), settings);
    }
    const std::uint64_t starts = space.landmarks.size() + config_.search.random;
    if (planned < starts * config_.games) {
        throw InputError(fmt::format(
            "search.budget: the first {} candidates alone take {} games; raise it, or lower 'games' or 'search.random'",
            starts, starts * config_.games));
    }
    return qd::published_map_elites(std::move(axes), std::move(criteria),
                                    {.lower = std::move(space.lower),
                                     .upper = std::move(space.upper),
                                     .landmarks = std::move(space.landmarks),
                                     .random = config_.search.random,
                                     .iterations = planned / config_.games - starts,
                                     .games = config_.games,
                                     .seed = config_.seed});
}

// With room for all that any of the levels allows.
Feature TeamProblem::settled(const Feature& feature, std::span<const Summary> seen) const {
    std::vector<Feature> options;
    for (const Arena& level : levels_) options.push_back(completed(feature, level.info, seen));
    return std::ranges::max(options, {}, &Feature::max);
}

}  // namespace troupe::detail
