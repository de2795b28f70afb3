#include "playtest/detail/players.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "agents/match.hpp"
#include "arena/environment.hpp"
#include "arena/evaluator.hpp"

namespace troupe::playtest::detail {
namespace {

constexpr std::uint64_t kProbeGames = 20;
/// All policies play the same games, so that they can be compared.
constexpr std::uint64_t kPolicyStream = ~std::uint64_t{0};

Recording idle_game(const LoadedGame& level, Seed seed) {
    Recording recording{.seed = seed};
    for (const auto game = level.start(seed); game->outcome() == Outcome::running;)
        game->step(recording.actions.emplace_back(kWait));
    return recording;
}

}  // namespace

Job Players::job_of(std::size_t player) const {
    // Policies take no numbers from the others, whose games are then the same without them.
    const auto policies = static_cast<std::size_t>(
        std::ranges::count(testers_.first(std::min(player, testers_.size())), AgentKind::policy,
                           [](const Tester& tester) { return tester.player.agent; }));
    return {.run_seed = plan_.seed, .candidate = is_policy(player) ? kPolicyStream : player - policies, .record = true};
}

bool Players::is_policy(std::size_t player) const {
    return player < testers_.size() && testers_[player].player.agent == AgentKind::policy;
}

void Players::consult_policies(const LoadedGame& level, const StopToken& stop, GameCounter& counter) {
    for (std::size_t player = 0; player < testers_.size(); ++player) {
        if (!is_policy(player)) continue;
        const auto ground = std::make_shared<const Playground>(level);
        for (std::uint64_t game = 0; game < plan_.games; ++game) {
            stop.throw_if_requested();
            Environment environment(ground, real_seed_of(job_of(player).seed_of(game)));
            testers_[player].policy(environment);
            if (!environment.is_over()) throw std::logic_error("a policy must play its game to the end");
            scripts_[{&level, player, game}] = environment.recording().actions;
            counter.count({});
        }
    }
}

Observation Players::observe(const LoadedGame& level, Executor& executor, GameCounter& counter) {
    consult_policies(level, executor.stop(), counter);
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
        if (ids[index].player < seen.idle() && !is_policy(ids[index].player)) counter.count(played.first);
    });
    seen.settle_targets();
    return seen;
}

Result Players::play(const LoadedGame& level, const GameId& id) const {
    const Job job = job_of(id.player);
    if (is_policy(id.player)) {
        Player player = testers_[id.player].player;
        player.script = scripts_.at({&level, id.player, id.game});
        return play_game(level, player, job, id.game);
    }
    if (id.player < testers_.size()) return play_game(level, testers_[id.player].player, job, id.game);
    if (id.player == testers_.size()) return {.recording = idle_game(level, job.seed_of(id.game))};
    return play_game(level, {.agent = AgentKind::random, .weights = std::vector<double>(level.behaviours.size())}, job,
                     id.game);
}

}  // namespace troupe::playtest::detail
