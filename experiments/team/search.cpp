#include "experiments/team/search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "core/interruption.hpp"
#include "core/names.hpp"
#include "experiments/detail/game_counter.hpp"
#include "experiments/team/evaluator.hpp"
#include "experiments/team/features.hpp"
#include "qd/scheduler.hpp"
#include "qd/weight_emitter.hpp"

namespace troupe {
namespace {

/// Candidates take the streams under the run's seed from 0 up, so the emitter takes the last.
constexpr std::uint64_t kEmitterStream = std::numeric_limits<std::uint64_t>::max();

std::vector<std::string> enabled_behaviours(const TeamConfig& config, const Arena& arena, const Watcher& watcher) {
    std::vector<std::string> with_goal;
    for (const auto& [name, has_goal] : arena.behaviours) {
        if (has_goal) {
            with_goal.push_back(name);
        } else if (find_name(name, config.behaviours)) {
            watcher.warn(fmt::format("the behaviour {} has nothing to want in this game", in_quotes(name)));
        }
    }
    if (!config.behaviours.empty()) return config.behaviours;
    return with_goal.empty() ? vocabulary_of(arena).behaviours : with_goal;
}

qd::Criteria criteria_of(const TeamConfig& config, const Arena& arena) {
    qd::Criteria criteria{.fitness = place_of("statistic", kFitnessStatistic, arena.statistics),
                          .minimise = config.fitness == Fitness::fast};
    for (const Feature& feature : config.features) {
        criteria.measures.push_back(place_of("feature", feature.name, arena.statistics));
    }
    return criteria;
}

/// Completes the features from the first candidates' games, and gives their axes.
std::vector<qd::Axis> settle_features(std::vector<Feature>& features, const Arena& arena,
                                      const std::vector<Tally>& first) {
    std::vector<qd::Axis> axes;
    for (Feature& feature : features) {
        const std::size_t statistic = place_of("feature", feature.name, arena.statistics);
        std::vector<Summary> seen(first.size());
        std::ranges::transform(first, seen.begin(), [&](const Tally& tally) { return tally.summaries()[statistic]; });
        feature = completed(feature, arena.info, seen);
        axes.push_back(axis_of(feature));
    }
    return axes;
}

std::vector<Elite> elites_of(const qd::GridArchive& archive, const qd::Criteria& criteria) {
    std::vector<Elite> elites;
    for (const qd::Candidate& candidate : archive.elites()) {
        elites.push_back({.id = candidate.id,
                          .cell = archive.cell_of(candidate.measures),
                          .genome = candidate.genome,
                          .features = candidate.measures,
                          .fitness = candidate.tally.mean(criteria.fitness),
                          .objective = candidate.objective,
                          .games = candidate.tally.games(),
                          .stats = candidate.tally.summaries(),
                          .heat_maps = {candidate.tally.heat_map()}});
    }
    std::ranges::sort(elites, {}, &Elite::cell);
    return elites;
}

}  // namespace

std::uint64_t planned_games(const TeamConfig& config, std::size_t behaviours) {
    return config.games * (behaviours + config.search.random + config.search.iterations);
}

Team search_team(TeamConfig config, const Arena& arena, const GameSources& sources, Executor& executor,
                 const Watcher& watcher) {
    config.behaviours = enabled_behaviours(config, arena, watcher);
    const std::uint64_t planned = planned_games(config, config.behaviours.size());
    const TeamEvaluator evaluator(arena, config.agent, config.behaviours);
    const qd::Criteria criteria = criteria_of(config, arena);
    watcher.note(fmt::format("Evolving the weights of {}: {} candidates, {} games each",
                             fmt::join(config.behaviours, ", "), planned / config.games, config.games));

    qd::GridArchive archive({qd::Bins{}});  // it gets its real axes while it is still empty
    qd::WeightEmitter emitter(config.behaviours.size(), config.search.random, derive(config.seed, kEmitterStream));
    qd::Scheduler scheduler(archive, emitter, criteria, config.games, config.seed);

    detail::GameCounter counter(watcher, planned);
    const auto count = [&counter](std::size_t, std::uint64_t, const Result& result) { counter.count(result); };
    const auto play_batch = [&] { return executor.tally(evaluator, scheduler.ask(), count); };

    std::vector<Tally> first = play_batch();
    archive = qd::GridArchive(settle_features(config.features, arena, first));
    scheduler.tell(std::move(first));
    while (scheduler.games_played() < planned && !interrupted()) scheduler.tell(play_batch());

    return {.config = std::move(config),
            .vocabulary = vocabulary_of(arena),
            .game_text = sources.game.text,
            .levels = {{.text = sources.level.text, .width = arena.info.width, .height = arena.info.height}},
            .finished = scheduler.games_played() == planned,
            .games_played = scheduler.games_played(),
            .elites = elites_of(archive, criteria)};
}

}  // namespace troupe
