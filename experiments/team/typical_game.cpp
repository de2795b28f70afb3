#include "experiments/team/typical_game.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <numeric>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/evaluator.hpp"
#include "core/error.hpp"
#include "core/watcher.hpp"

namespace troupe {
namespace {

/// Beyond the games of any search, and of any verification.
constexpr std::uint64_t kFirstShownGame = std::uint64_t{1} << 50;

constexpr std::uint64_t kTriesAtOnce = 3;
/// For a game that belies nothing. An elite that needs more was described by its luck.
constexpr std::uint64_t kMostTries = 24;
/// What a report's description of an elite speaks of.
constexpr std::array<std::string_view, 5> kDescribed{"wins", "ticks", "kills", "items", "exploration"};

Job job_of(const Team& team, const Elite& elite, std::uint64_t first, std::uint64_t games) {
    return {.genome = elite.genome,
            .run_seed = team.config.seed,
            .candidate = elite.id,
            .first_game = kFirstShownGame * team.levels.size() + first,  // so that game 0 is on the first level
            .games = games,
            .record = true};
}

/// How a game differs from what is said of its elite, the gravest first.
struct Misfit {
    int belied = 0;  ///< claims about every game, as in "never wins" and "kills nothing"
    bool has_rarer_outcome = false;
    int far_off = 0;      ///< means that nobody would guess from this game
    double distance = 0;  ///< from the means, in the elite's own standard deviations, squared

    friend auto operator<=>(const Misfit&, const Misfit&) = default;
};

bool belies(std::string_view statistic, const Summary& usual, double value, const GameInfo& level) {
    if (statistic == "ticks") return usual.min >= level.last_tick && value < level.last_tick;
    if (statistic == "exploration") return usual.min >= 100 && value < 100;
    return (usual.max <= 0 && value > 0) || (statistic == "wins" && usual.min > 0 && value <= 0);
}

Misfit misfit_of(const Team& team, const Elite& elite, const Result& result, const LoadedGame& level) {
    Misfit misfit;
    for (std::size_t place = 0; place < team.roster.statistics.size(); ++place) {
        const std::string& name = team.roster.statistics[place];
        const bool is_described = std::ranges::count(kDescribed, name) > 0;
        if (!is_described && std::ranges::count(team.config.features, name, &Feature::name) == 0) continue;
        if (std::ranges::count(team.config.define, name, &Definition::name) > 0) continue;  // only a search has those
        const Summary& usual = elite.stats[place];
        const double value = result.statistics[place_of("statistic", name, level.statistics)];
        const double gap = std::abs(value - usual.mean);
        const double leeway = std::max(1.0, std::abs(usual.mean) / 3);
        const double deviations = gap / (usual.sd > 0 ? usual.sd : leeway);
        misfit.distance += deviations * deviations;
        if (!is_described) continue;
        misfit.belied += belies(name, usual, value, level.info) ? 1 : 0;
        if (name == "wins") {
            misfit.has_rarer_outcome = gap > 50;
        } else if (gap >= leeway) {
            ++misfit.far_off;
        }
    }
    return misfit;
}

}  // namespace

const Elite& elite_with_id(const Team& team, std::optional<std::uint64_t> id, const std::string& program) {
    constexpr std::size_t kMostListed = 200;
    const std::vector<Elite>& elites = team.roster.elites;
    if (elites.empty()) throw InputError("--elite: the team has no elites");
    const auto found =
        id ? std::ranges::find(elites, *id, &Elite::id) : std::ranges::max_element(elites, {}, &Elite::objective);
    if (found != elites.end()) return *found;

    std::vector<std::uint64_t> ids;
    for (const Elite& elite : team.roster.elites) ids.push_back(elite.id);
    std::ranges::sort(ids);
    ids.resize(std::min(ids.size(), kMostListed));
    throw InputError(
        fmt::format("--elite: no elite has the id {}; there are {}{}", id.value_or(0), fmt::join(ids, ", "),
                    ids.size() < team.roster.elites.size() ? ", and more that '" + program + " team' lists" : ""));
}

std::uint64_t typical_tries(const Team& team) {
    return kTriesAtOnce * std::clamp<std::uint64_t>(team.levels.size(), 2, 4);
}

std::vector<EliteGame> typical_games(const Team& team, std::span<const Elite* const> elites,
                                     std::span<const LoadedGame> levels, Executor& executor, const Watcher& watcher) {
    const AgentEvaluator evaluator(levels, team.config.agent, team.roster.genes);
    std::vector<EliteGame> games(elites.size());
    std::vector<Misfit> least(elites.size());
    std::vector<std::size_t> unsettled(elites.size());
    std::iota(unsettled.begin(), unsettled.end(), 0);
    const Watcher warned{.progress = watcher.progress};
    for (std::uint64_t tried = 0; tried < kMostTries && !unsettled.empty(); tried += kTriesAtOnce) {
        std::vector<Job> jobs;
        for (const std::size_t place : unsettled) jobs.push_back(job_of(team, *elites[place], tried, kTriesAtOnce));
        GameCounter counter(tried == 0 ? watcher : warned, kTriesAtOnce * jobs.size());
        executor.play(evaluator, jobs, [&](std::size_t job, std::uint64_t game, const Result& result) {
            counter.count(result);
            const std::size_t place = unsettled[job];
            const std::uint64_t number = tried + game - jobs[job].first_game;
            const std::size_t level = number % levels.size();
            const Misfit misfit = misfit_of(team, *elites[place], result, levels[level]);
            if (number > 0 && misfit >= least[place]) return;
            least[place] = misfit;
            games[place] = {number, level, result.recording};
        });
        std::erase_if(unsettled, [&](std::size_t place) {
            const Misfit& misfit = least[place];
            return misfit.belied == 0 && !misfit.has_rarer_outcome &&
                   (misfit.far_off == 0 || tried + kTriesAtOnce >= typical_tries(team));
        });
    }
    return games;
}

EliteGame numbered_game(const Team& team, const Elite& elite, std::span<const LoadedGame> levels,
                        std::uint64_t number) {
    const AgentEvaluator evaluator(levels, team.config.agent, team.roster.genes);
    const Job job = job_of(team, elite, number, 1);
    return {number, number % levels.size(), evaluator.evaluate(job, job.first_game).recording};
}

}  // namespace troupe
