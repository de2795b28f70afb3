#include "experiments/team/typical_game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "arena/evaluator.hpp"
#include "core/error.hpp"
#include "core/watcher.hpp"

namespace troupe {
namespace {

/// Beyond the games of any search, and of any verification.
constexpr std::uint64_t kFirstShownGame = std::uint64_t{1} << 50;

Job job_of(const Team& team, const Elite& elite, std::uint64_t games) {
    return {.genome = elite.genome,
            .run_seed = team.config.seed,
            .candidate = elite.id,
            .first_game = kFirstShownGame * team.levels.size(),  // so that it starts on the first level
            .games = games,
            .record = true};
}

/// From the elite's features, in its own standard deviations, squared.
double distance(const Team& team, const Elite& elite, const Result& result, const Evaluator& evaluator) {
    double sum = 0;
    for (const Feature& feature : team.config.features) {
        const Summary& usual = elite.stats[place_of("feature", feature.name, team.roster.statistics)];
        const double value = result.statistics[place_of("feature", feature.name, evaluator.statistics())];
        const double gap = (value - usual.mean) / (usual.sd > 0 ? usual.sd : 1);
        sum += gap * gap;
    }
    return sum;
}

}  // namespace

const Elite& elite_with_id(const Team& team, std::uint64_t id, const std::string& program) {
    constexpr std::size_t kMostListed = 200;
    if (const auto found = std::ranges::find(team.roster.elites, id, &Elite::id); found != team.roster.elites.end())
        return *found;
    if (team.roster.elites.empty()) throw InputError("--elite: the team has no elites");

    std::vector<std::uint64_t> ids;
    for (const Elite& elite : team.roster.elites) ids.push_back(elite.id);
    std::ranges::sort(ids);
    ids.resize(std::min(ids.size(), kMostListed));
    throw InputError(
        fmt::format("--elite: no elite has the id {}; there are {}{}", id, fmt::join(ids, ", "),
                    ids.size() < team.roster.elites.size() ? ", and more that '" + program + " team' lists" : ""));
}

std::uint64_t typical_tries(const Team& team) {
    constexpr std::uint64_t kMostTries = 3;
    constexpr std::uint64_t kSearchedPerShown = 10;
    const std::uint64_t filmed = std::clamp<std::size_t>(team.roster.elites.size(), 1, kMostFilmed);
    return std::clamp<std::uint64_t>(team.roster.games_played / (kSearchedPerShown * filmed), 1, kMostTries);
}

std::vector<EliteGame> typical_games(const Team& team, std::span<const Elite* const> elites,
                                     std::span<const LoadedGame> levels, Executor& executor, const Watcher& watcher) {
    const AgentEvaluator evaluator(levels, team.config.agent, team.roster.genes);
    const std::uint64_t tries = typical_tries(team);
    std::vector<Job> jobs;
    for (const Elite* elite : elites) jobs.push_back(job_of(team, *elite, tries));

    std::vector<EliteGame> games(elites.size());
    double nearest = 0;
    GameCounter counter(watcher, tries * jobs.size());
    executor.play(evaluator, jobs, [&](std::size_t job, std::uint64_t game, const Result& result) {
        counter.count(result);
        const std::uint64_t number = game - jobs[job].first_game;
        const double own = distance(team, *elites[job], result, evaluator);
        if (number > 0 && own >= nearest) return;
        nearest = own;
        games[job] = {number, number % levels.size(), result.recording};
    });
    return games;
}

EliteGame numbered_game(const Team& team, const Elite& elite, std::span<const LoadedGame> levels,
                        std::uint64_t number) {
    const AgentEvaluator evaluator(levels, team.config.agent, team.roster.genes);
    const Job job = job_of(team, elite, 1);
    return {number, number % levels.size(), evaluator.evaluate(job, job.first_game + number).recording};
}

}  // namespace troupe
