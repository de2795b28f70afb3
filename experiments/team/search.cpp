#include "experiments/team/search.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/interruption.hpp"
#include "core/names.hpp"
#include "experiments/detail/game_counter.hpp"
#include "experiments/team/evaluator.hpp"
#include "experiments/team/features.hpp"
#include "experiments/team/genomes.hpp"
#include "qd/noisy/map_elites.hpp"
#include "qd/noisy/racing.hpp"

namespace troupe {
namespace {

/// Without a budget, `auto` gets as many games as the paper's Zelda search would, with that many for each candidate.
constexpr std::uint64_t kUsualCandidates = 140;
constexpr std::uint64_t kMostMilestones = 200;

std::vector<std::string> enabled_behaviours(const TeamConfig& config, std::span<const Arena> levels,
                                            const Watcher& watcher) {
    std::vector<std::string> with_goal;
    const std::vector<std::string> all = vocabulary_of(levels[0]).behaviours;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (std::ranges::any_of(levels, [&](const Arena& level) { return level.behaviours[i].has_goal; })) {
            with_goal.push_back(all[i]);
        } else if (find_name(all[i], config.behaviours)) {
            watcher.warn(fmt::format("the behaviour {} has nothing to want in this game", in_quotes(all[i])));
        }
    }
    if (!config.behaviours.empty()) return config.behaviours;
    return with_goal.empty() ? all : with_goal;
}

qd::Criteria criteria_of(const TeamConfig& config, const Arena& arena) {
    qd::Criteria criteria{.fitness = place_of("statistic", kFitnessStatistic, arena.statistics),
                          .minimise = config.fitness == Fitness::fast};
    for (const Feature& feature : config.features) {
        criteria.measures.push_back(place_of("feature", feature.name, arena.statistics));
    }
    return criteria;
}

/// Completes the features from the first candidates' games, with room for all that any of the levels allows.
void settle_features(std::vector<Feature>& features, std::span<const Arena> levels, std::span<const Tally> first) {
    for (Feature& feature : features) {
        const std::size_t statistic = place_of("feature", feature.name, levels[0].statistics);
        std::vector<Summary> seen(first.size());
        std::ranges::transform(first, seen.begin(), [&](const Tally& tally) { return tally.summary(statistic); });
        std::vector<Feature> options(levels.size());
        std::ranges::transform(levels, options.begin(),
                               [&](const Arena& level) { return completed(feature, level.info, seen); });
        feature = std::ranges::max(options, {}, &Feature::max);
    }
}

/// Features that are still open get an axis that serves until the first batch has been played.
std::vector<qd::Axis> axes_of(const TeamConfig& config) {
    std::vector<qd::Axis> axes;
    for (const Feature& feature : config.features) axes.push_back(is_complete(feature) ? axis_of(feature) : qd::Bins{});
    return axes;
}

std::unique_ptr<qd::NoisySearch> make_search(const TeamConfig& config, const qd::Criteria& criteria,
                                             std::uint64_t planned) {
    qd::GenomeSpace space = genome_space(config);
    if (config.search.algorithm == Algorithm::automatic) {
        const qd::Racing::Settings settings{.budget = planned, .round = config.levels.size(), .seed = config.seed};
        return std::make_unique<qd::Racing>(axes_of(config), criteria, std::move(space), settings);
    }
    const std::uint64_t starts = space.landmarks.size() + config.search.random;
    if (planned < starts * config.games) {
        throw InputError(fmt::format(
            "search.budget: the first {} candidates alone take {} games; raise it, or lower 'games' or 'search.random'",
            starts, starts * config.games));
    }
    return qd::published_map_elites(axes_of(config), criteria,
                                    {.lower = std::move(space.lower),
                                     .upper = std::move(space.upper),
                                     .landmarks = std::move(space.landmarks),
                                     .random = config.search.random,
                                     .iterations = planned / config.games - starts,
                                     .games = config.games,
                                     .seed = config.seed});
}

/// A team while it is searched for.
class TeamSearch {
public:
    TeamSearch(Team& team, std::span<const Arena> levels, std::uint64_t planned)
        : team_(team),
          levels_(levels),
          planned_(planned),
          criteria_(criteria_of(team.config, levels[0])),
          search_(make_search(team.config, criteria_, planned)) {}

    [[nodiscard]] std::vector<Job> ask() { return search_->ask(); }

    void tell(const PlayedBatch& batch) {
        if (team_.games_played == 0) {
            settle_features(team_.config.features, levels_, batch.tallies);
            search_ = make_search(team_.config, criteria_, planned_);
        }
        if (batch.jobs.empty()) return;
        search_->tell(batch.jobs, batch.tallies);
        const auto stage = [&] { return team_.games_played * kMostMilestones / planned_; };
        const std::uint64_t before = stage();
        for (const Job& job : batch.jobs) team_.games_played += job.games;
        if (stage() != before) note_milestone();
    }

    [[nodiscard]] std::vector<Elite> elites(const TeamEvaluator& evaluator) const {
        const std::vector<qd::Axis> axes = axes_of(team_.config);
        std::vector<Elite> elites;
        for (const qd::Candidate* candidate : search_->elites()) {
            const Tally& tally = candidate->tally;
            elites.push_back({.id = candidate->id,
                              .cell = qd::cell_of(axes, criteria_.measures_of(tally)),
                              .genome = candidate->genome,
                              .features = criteria_.measures_of(tally),
                              .fitness = tally.mean(criteria_.fitness),
                              .objective = criteria_.objective_of(tally),
                              .games = tally.games(),
                              .stats = tally.summaries(),
                              .heat_maps = evaluator.heat_maps(tally)});
        }
        std::ranges::sort(elites, {}, &Elite::cell);
        return elites;
    }

private:
    void note_milestone() {
        const double worst = criteria_.minimise ? -levels_[0].info.last_tick : 0;
        Milestone now{.games = team_.games_played};
        for (const qd::Candidate* elite : search_->elites()) {
            ++now.elites;
            now.qd_score += criteria_.objective_of(elite->tally) - worst;
        }
        now.coverage = static_cast<double>(now.elites) / qd::cell_count(axes_of(team_.config));
        team_.history.push_back(now);
    }

    Team& team_;
    std::span<const Arena> levels_;
    std::uint64_t planned_;
    qd::Criteria criteria_;
    std::unique_ptr<qd::NoisySearch> search_;
};

/// Drops the jobs that an interruption cut short, and says whether there were any.
bool drop_unfinished(PlayedBatch& batch) {
    auto& [jobs, tallies] = batch;
    if (!tallies.empty() && tallies.back().games() < jobs[tallies.size() - 1].games) tallies.pop_back();
    const bool is_short = tallies.size() < jobs.size();
    jobs.resize(tallies.size());
    return is_short;
}

}  // namespace

std::uint64_t planned_games(const TeamConfig& config, std::size_t behaviours) {
    const SearchConfig& search = config.search;
    if (search.algorithm == Algorithm::automatic) {
        const std::uint64_t budget = search.budget.value_or(kUsualCandidates * config.games);
        return budget - budget % config.levels.size();
    }
    return config.games *
           (search.budget ? *search.budget / config.games : behaviours + search.random + search.iterations);
}

std::uint64_t planned_games(const TeamConfig& config, std::span<const Arena> levels) {
    return planned_games(config, enabled_behaviours(config, levels, {}).size());
}

Team search_team(TeamConfig config, std::span<const Arena> levels, const TeamSources& sources, Executor& executor,
                 const Watcher& watcher, const SearchMemory& memory) {
    config.behaviours = enabled_behaviours(config, levels, watcher);
    const std::uint64_t planned = planned_games(config, config.behaviours.size());
    if (config.search.algorithm == Algorithm::automatic && !config.search.budget) config.search.budget = planned;
    const TeamEvaluator evaluator(levels, config.agent, gene_names(config));

    Team team{.config = std::move(config), .vocabulary = vocabulary_of(levels[0]), .game_text = sources.game.text};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        team.levels.push_back({sources.levels.at(i).text, levels[i].info.width, levels[i].info.height});
    }
    TeamSearch search(team, levels, planned);
    while (const std::optional<PlayedBatch> batch = memory.recall()) search.tell(*batch);
    const std::string earlier = team.games_played > 0 ? fmt::format(", of which {} are done", team.games_played) : "";
    watcher.note(fmt::format("Evolving {} in {} games{}", fmt::join(gene_names(team.config), ", "), planned, earlier));

    detail::GameCounter counter(watcher, planned);
    counter.skip(team.games_played);
    const auto count = [&counter](std::size_t, std::uint64_t, const Result& result) { counter.count(result); };
    while (team.games_played < planned) {
        PlayedBatch batch{.jobs = search.ask()};
        batch.tallies = executor.tally(evaluator, batch.jobs, count);
        if (!drop_unfinished(batch)) memory.keep(batch);
        search.tell(batch);
        if (interrupted()) break;
    }
    team.finished = team.games_played >= planned;
    team.elites = search.elites(evaluator);
    return team;
}

}  // namespace troupe
