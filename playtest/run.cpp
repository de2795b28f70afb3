#include "playtest/run.hpp"

#include <algorithm>

#include "arena/agent.hpp"
#include "arena/load.hpp"
#include "arena/proof.hpp"
#include "core/names.hpp"
#include "playtest/detail/comparison.hpp"
#include "playtest/detail/draft.hpp"
#include "playtest/detail/players.hpp"

namespace troupe::playtest {
namespace {

using detail::GameId;
using detail::Observation;

constexpr std::size_t kFrameBytes = 6'000'000;  ///< of all replays together

std::vector<double> values_of(const std::vector<detail::GameNote>& games, std::size_t statistic) {
    std::vector<double> values;
    for (const detail::GameNote& note : games) values.push_back(note.statistics[statistic]);
    return values;
}

std::vector<Change> changes_between(const Observation& before, const Observation& after, const Plan& plan) {
    std::vector<Change> changes;
    for (const Measure& measure : plan.measures) {
        const std::optional<std::size_t> statistic = find_name(measure.statistic, after.game.statistics);
        if (!statistic) continue;
        std::vector<detail::Paired> testers;
        for (std::size_t tester = 0; tester < after.idle(); ++tester) {
            testers.push_back(
                {values_of(before.games[tester], *statistic), values_of(after.games[tester], *statistic)});
        }
        std::ranges::move(detail::compare(measure, testers, plan.measures.size()), std::back_inserter(changes));
    }
    return changes;
}

Replay replay_of(const detail::Players& players, const Observation& seen, const GameId& id, bool of_baseline,
                 std::size_t most_bytes) {
    const Recording recording = players.play(seen.game, id).recording;
    Footage footage = film(seen.game, recording, most_bytes);
    std::string log = proof_text(seen.game, recording, footage.outcome == Outcome::win, footage.score);
    return {of_baseline, seen.name_of(id.player), std::move(log), std::move(footage)};
}

/// Films each game that a finding shows, once.
void add_findings(Playtest& result, detail::Drafts drafts, const detail::Evidence& evidence,
                  const detail::Players& players, Executor& executor) {
    std::vector<std::pair<bool, GameId>> shown;
    const auto place_of = [&](bool of_baseline, const std::optional<GameId>& id) -> std::optional<std::size_t> {
        if (!id) return std::nullopt;
        const std::size_t place = std::ranges::find(shown, std::pair(of_baseline, *id)) - shown.begin();
        if (place == shown.size()) shown.emplace_back(of_baseline, *id);
        return place;
    };
    for (detail::Draft& draft : drafts) {
        draft.finding.replay = place_of(false, draft.replay);
        draft.finding.baseline_replay = place_of(true, draft.baseline_replay);
        result.findings.push_back(std::move(draft.finding));
    }
    result.replays = executor.map(shown.size(), [&](std::size_t place) {
        const auto& [of_baseline, id] = shown[place];
        return replay_of(players, of_baseline ? *evidence.baseline : evidence.level, id, of_baseline,
                         kFrameBytes / shown.size());
    });
}

}  // namespace

Playtest run_playtest(std::span<const Tester> testers, std::span<const LoadedGame> sides, const Plan& plan,
                      const Means& means) {
    Executor executor = means.executor();
    GameCounter counter(means.watcher, sides.size() * testers.size() * plan.games);
    const detail::Players players(testers, plan);
    const Observation after = players.observe(sides[0], executor, counter);
    std::optional<Observation> before;
    detail::Evidence evidence{.level = after, .plan = plan};
    if (sides.size() > 1) {
        evidence.baseline = &before.emplace(players.observe(sides[1], executor, counter));
        evidence.changes = changes_between(*before, after, plan);
    }

    detail::Drafts drafts;
    for (const auto check :
         {detail::check_reach, detail::check_wins, detail::check_ends, detail::check_rules, detail::check_changes}) {
        check(evidence, drafts);
    }

    // All else follows from that.
    if (std::ranges::any_of(drafts, [](const detail::Draft& draft) {
            return draft.finding.kind == FindingKind::over_at_once && draft.finding.fails();
        })) {
        std::erase_if(drafts, [](const detail::Draft& draft) {
            return draft.finding.kind != FindingKind::over_at_once && draft.finding.kind != FindingKind::edit;
        });
    }

    Playtest result{.seed = plan.seed,
                    .games = plan.games,
                    .confidence = detail::kConfidence,
                    .behaviours = names_of(after.game.behaviours),
                    .statistics = after.game.statistics,
                    .team = {testers.begin(), testers.end()},
                    .level = after.side(),
                    .changes = evidence.changes};
    if (before) result.baseline = before->side();
    add_findings(result, std::move(drafts), evidence, players, executor);
    std::ranges::for_each(accept(result.findings, plan.accepted), means.watcher.warn);
    std::ranges::stable_sort(result.findings, {}, [](const Finding& finding) {
        return std::tuple(finding.accepted, finding.severity, finding.kind);
    });
    return result;
}

Playtest run_playtest(const Commission& commission, const Means& means) {
    const auto& [testers, level, baseline, categories, plan] = commission;
    std::vector sides{level};
    if (baseline) sides.push_back(*baseline);
    Purpose purpose{categories};
    for (const auto& [name, player] : testers)
        purpose.effort += AgentConfig{player.agent, player.iterations}.effort(sides.size() * plan.games);
    return run_playtest(testers, load_games(sides, means, purpose), plan, means);
}

}  // namespace troupe::playtest
