#include "playtest/detail/players.hpp"

#include <utility>

#include "arena/evaluator.hpp"

namespace troupe::playtest::detail {
namespace {

constexpr std::uint64_t kProbeGames = 20;

Recording idle_game(const LoadedGame& level, Seed seed) {
    Recording recording{.seed = seed};
    for (const auto game = level.start(seed); game->outcome() == Outcome::running;)
        game->step(recording.actions.emplace_back(kWait));
    return recording;
}

}  // namespace

Observation Players::observe(const LoadedGame& level, Executor& executor, GameCounter& counter) const {
    Observation seen(level, testers_);
    std::vector<GameId> ids;
    for (std::size_t player = 0; player < seen.games.size(); ++player) {
        for (std::uint64_t game = 0; game < (player < seen.idle() ? plan_.games : kProbeGames); ++game)
            ids.push_back({player, game});
    }
    const auto play_and_trace = [&](std::size_t index) {
        Result result = play(level, ids[index]);
        PlayTrace trace = trace_of(level, result.recording);
        return std::pair(std::move(result), std::move(trace));
    };
    executor.stream(ids.size(), play_and_trace, [&](std::size_t index, const std::pair<Result, PlayTrace>& played) {
        seen.add(ids[index], played.first.statistics, played.second);
        if (ids[index].player < seen.idle()) counter.count(played.first);
    });
    seen.settle_targets();
    return seen;
}

Result Players::play(const LoadedGame& level, const GameId& id) const {
    const Job job{.run_seed = plan_.seed, .candidate = id.player, .record = true};
    if (id.player < testers_.size()) return play_game(level, testers_[id.player].player, job, id.game);
    if (id.player == testers_.size()) return {.recording = idle_game(level, job.seed_of(id.game))};
    return play_game(level, {.agent = AgentKind::random, .weights = std::vector<double>(level.behaviours.size())}, job,
                     id.game);
}

}  // namespace troupe::playtest::detail
