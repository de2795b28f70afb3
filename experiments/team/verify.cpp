#include "experiments/team/verify.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/interruption.hpp"
#include "experiments/detail/game_counter.hpp"
#include "experiments/team/evaluator.hpp"
#include "experiments/team/features.hpp"

namespace troupe {
namespace {

/// A game's seed derives from its number, and a search numbers a candidate's games from 0.
constexpr std::uint64_t kFirstFreshGame = std::uint64_t{1} << 40;
static_assert(kFirstFreshGame > kLargestBudget && kFirstFreshGame > kMostGames);

std::vector<Job> fresh_jobs(const Team& team, std::size_t levels, const VerifyRequest& request) {
    std::vector<Job> jobs;
    for (const Elite& elite : team.elites) {
        jobs.push_back({.genome = elite.genome,
                        .run_seed = request.seed,
                        .candidate = elite.id,
                        .first_game = kFirstFreshGame * levels,  // so that it starts on the first level
                        .games = request.games});
    }
    return jobs;
}

Retrial retrial_of(const Elite& elite, const Tally& tally, const TeamConfig& config,
                   const std::vector<std::string>& statistics) {
    Retrial retrial{.fitness = tally.summary(place_of("statistic", kFitnessStatistic, statistics)),
                    .stats = tally.summaries(),
                    .within_two_se = true};
    for (std::size_t i = 0; i < config.features.size(); ++i) {
        const qd::Axis axis = axis_of(config.features[i]);
        const Summary summary = tally.summary(place_of("feature", config.features[i].name, statistics));
        const double reach = 2 * summary.standard_error(tally.games());
        retrial.features.push_back(summary);
        retrial.cell.push_back(qd::cell_of(axis, summary.mean));
        retrial.within_two_se &= qd::cell_of(axis, summary.mean - reach) <= elite.cell[i] &&
                                 elite.cell[i] <= qd::cell_of(axis, summary.mean + reach);
    }
    retrial.stayed = retrial.cell == elite.cell;
    return retrial;
}

double above_worst(double ticks, Fitness fitness, std::span<const Arena> levels) {
    int last_tick = 0;
    for (const Arena& level : levels) last_tick = std::max(last_tick, level.info.last_tick);
    return fitness == Fitness::slow ? ticks : std::max(0.0, last_tick - ticks);
}

}  // namespace

Verification verify_team(const Team& team, std::span<const Arena> levels, const VerifyRequest& request,
                         Executor& executor, const Watcher& watcher) {
    if (request.games < levels.size()) {
        throw InputError(fmt::format("--games: it is {}, and must be at least {}: one for each level", request.games,
                                     levels.size()));
    }
    const TeamEvaluator evaluator(levels, team.config.agent, gene_names(team.config));
    detail::GameCounter counter(watcher, request.games * team.elites.size());
    const std::vector<Tally> tallies =
        executor.tally(evaluator, fresh_jobs(team, levels.size(), request),
                       [&](std::size_t, std::uint64_t, const Result& result) { counter.count(result); });
    if (interrupted()) throw Interrupted();

    Verification found{.games = request.games, .statistics = evaluator.statistics()};
    std::map<qd::Cell, double> best;
    for (std::size_t i = 0; i < team.elites.size(); ++i) {
        const Elite& elite = team.elites[i];
        const Retrial& retrial =
            found.retrials.emplace_back(retrial_of(elite, tallies[i], team.config, found.statistics));
        found.stayed += retrial.stayed ? 1 : 0;
        found.within_two_se += retrial.within_two_se ? 1 : 0;
        found.claimed_qd_score += above_worst(elite.fitness, team.config.fitness, levels);
        double& score = best[retrial.cell];
        score = std::max(score, above_worst(retrial.fitness.mean, team.config.fitness, levels));
    }
    found.cells = best.size();
    for (const auto& [cell, score] : best) found.corrected_qd_score += score;
    return found;
}

Verification verify_team(const Team& team, const VerifyRequest& request, const Means& means) {
    const std::vector<Arena> levels = load_levels(team, request.games * team.elites.size(), means);
    Executor executor(means.threads);
    return verify_team(team, levels, request, executor, means.watcher);
}

}  // namespace troupe
