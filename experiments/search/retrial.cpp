#include "experiments/search/retrial.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/stop.hpp"
#include "core/watcher.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/qd_score.hpp"

namespace troupe {
namespace {

/// A game's seed derives from its number, and a search numbers a candidate's games from 0.
constexpr std::uint64_t kFirstFreshGame = std::uint64_t{1} << 40;
static_assert(kFirstFreshGame > kLargestBudget && kFirstFreshGame > kMostGames);

std::vector<Job> fresh_jobs(std::span<const Elite> elites, const Experiment& experiment, Seed seed,
                            std::uint64_t evaluations) {
    std::vector<Job> jobs;
    for (const Elite& elite : elites) {
        jobs.push_back({.genome = experiment.genome_of(elite),
                        .run_seed = seed,
                        .candidate = elite.id,
                        .first_game = kFirstFreshGame * experiment.round(),  // so that it starts a round
                        .games = evaluations});
    }
    return jobs;
}

std::uint64_t evaluations_in(const VerifyRequest& request, const Experiment& experiment) {
    return (request.games - 1) / experiment.games_at_once() + 1;
}

/// On a CVT, it is enough that the claimed cell is met on the way from the new means to its centroid.
bool is_within_two_se(const Retrial& retrial, std::uint64_t games, const Elite& elite, const Roster& roster,
                      const qd::Partition& cells) {
    std::vector<double> nearest;
    for (std::size_t i = 0; i < retrial.features.size(); ++i) {
        const double mean = retrial.features[i].mean;
        const double reach = 2 * retrial.features[i].standard_error(games);
        const Feature& feature = roster.features[i];
        if (roster.centroids.empty()) {
            const qd::Axis axis = axis_of(feature);
            if (qd::cell_of(axis, mean - reach) > elite.cell[i] || elite.cell[i] > qd::cell_of(axis, mean + reach))
                return false;
        } else {
            const double centre =
                std::lerp(feature.min.value(), feature.max.value(), roster.centroids[elite.cell[0]][i]);
            nearest.push_back(std::clamp(centre, mean - reach, mean + reach));
        }
    }
    return nearest.empty() || retrial.stayed || cells.cell_of(nearest) == elite.cell;
}

Retrial retrial_of(const Elite& elite, const Tally& tally, const Roster& roster, const qd::Partition& cells,
                   const std::vector<std::string>& statistics) {
    Retrial retrial{.fitness = tally.summary(place_of("statistic", roster.fitness, statistics)),
                    .stats = tally.summaries()};
    std::vector<double> means;
    for (const Feature& feature : roster.features) {
        means.push_back(
            retrial.features.emplace_back(tally.summary(place_of("feature", feature.name, statistics))).mean);
    }
    retrial.cell = cells.cell_of(means);
    retrial.stayed = retrial.cell == elite.cell;
    retrial.within_two_se = is_within_two_se(retrial, tally.games(), elite, roster, cells);
    return retrial;
}

/// A replay has noise of its own, so fewer stay than truly lie in their cell.
std::optional<double> expected_to_stay(const Roster& roster, const qd::Partition& cells, std::uint64_t games) {
    if (!expected_to_hold(roster.elites)) return std::nullopt;
    double sum = 0;
    for (const Elite& elite : roster.elites) {
        std::vector<qd::Estimate> means(elite.beliefs.begin() + 1, elite.beliefs.end());
        for (std::size_t i = 0; i < means.size(); ++i) {
            const Summary& own = elite.stats[place_of("feature", roster.features[i].name, roster.statistics)];
            means[i].variance += own.sd * own.sd / static_cast<double>(games);
        }
        sum += cells.chance_in(elite.cell, means);
    }
    return sum;
}

}  // namespace

std::vector<Tally> play_afresh(std::span<const Elite> elites, const Experiment& experiment,
                               const VerifyRequest& request, Executor& executor, const Watcher& watcher) {
    if (request.games < experiment.round()) {
        throw InputError(fmt::format("--games: it is {}, and must be at least {}: one for each level or spawn",
                                     request.games, experiment.round()));
    }
    const std::uint64_t evaluations = evaluations_in(request, experiment);
    GameCounter counter(watcher, evaluations * elites.size());
    std::vector<Tally> tallies =
        executor.tally(experiment.evaluator(), fresh_jobs(elites, experiment, request.seed, evaluations),
                       [&](std::size_t, std::uint64_t, const Result& result) { counter.count(result); });
    executor.stop().throw_if_requested();
    return tallies;
}

Verification verify_roster(const Roster& roster, const Experiment& experiment, const VerifyRequest& request,
                           Executor& executor, const Watcher& watcher) {
    const std::vector<Tally> tallies = play_afresh(roster.elites, experiment, request, executor, watcher);
    const std::shared_ptr<const qd::Partition> cells = partition_of(roster);
    const double worst = worst_of(roster, experiment.worst_fitness());

    Verification found{.games = evaluations_in(request, experiment),
                       .statistics = experiment.evaluator().statistics(),
                       .claimed_qd_score = expected_qd_score(roster.elites, *cells, worst, roster.minimise),
                       .games_at_once = experiment.games_at_once()};
    found.expected = expected_to_stay(roster, *cells, found.games);
    std::map<qd::Cell, double> best;
    for (std::size_t i = 0; i < roster.elites.size(); ++i) {
        const Retrial& retrial =
            found.retrials.emplace_back(retrial_of(roster.elites[i], tallies[i], roster, *cells, found.statistics));
        found.stayed += retrial.stayed ? 1 : 0;
        found.within_two_se += retrial.within_two_se ? 1 : 0;
        double& score = best[retrial.cell];
        score = std::max(score, above_worst(retrial.fitness.mean, worst, roster.minimise));
    }
    found.cells = best.size();
    for (const auto& [cell, score] : best) found.corrected_qd_score += score;
    return found;
}

}  // namespace troupe
