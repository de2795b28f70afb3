#include "experiments/playtest/run.hpp"

#include <algorithm>
#include <map>

#include "core/interruption.hpp"
#include "core/names.hpp"
#include "experiments/arena_maker.hpp"
#include "experiments/playtest/detail/comparison.hpp"
#include "experiments/playtest/detail/draft.hpp"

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
        const std::optional<std::size_t> statistic = find_name(measure.statistic, after.subject.arena.statistics);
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

Replay replay_of(const Observation& seen, const GameId& id, bool of_baseline, std::size_t most_bytes) {
    if (interrupted()) throw Interrupted();
    const Recording recording = seen.recording_of(id);
    Footage footage = film(seen.subject.arena, recording, most_bytes);
    std::string log = proof_text(seen.subject.sources.game, recording, footage.outcome == Outcome::win, footage.score);
    return {of_baseline, seen.name_of(id.player), std::move(log), std::move(footage)};
}

/// Films each game that a finding shows, once.
void add_findings(Playtest& result, detail::Drafts drafts, const detail::Evidence& evidence) {
    std::map<std::pair<bool, GameId>, std::size_t> places;
    const auto place_of = [&](bool of_baseline, const std::optional<GameId>& id) -> std::optional<std::size_t> {
        if (!id) return std::nullopt;
        return places.try_emplace({of_baseline, *id}, places.size()).first->second;
    };
    for (detail::Draft& draft : drafts) {
        draft.finding.replay = place_of(false, draft.replay);
        draft.finding.baseline_replay = place_of(true, draft.baseline_replay);
        result.findings.push_back(std::move(draft.finding));
    }
    result.replays.resize(places.size());
    for (const auto& [game, place] : places) {
        const auto& [of_baseline, id] = game;
        result.replays[place] =
            replay_of(of_baseline ? *evidence.baseline : evidence.level, id, of_baseline, kFrameBytes / places.size());
    }
}

}  // namespace

Playtest run_playtest(const Testers& testers, const Subject& level, const std::optional<Subject>& baseline,
                      const Plan& plan, Executor& executor, const Watcher& watcher) {
    troupe::detail::GameCounter counter(watcher, (baseline ? 2 : 1) * testers.members.size() * plan.games);
    const Observation after(level, testers, plan, executor, counter);
    std::optional<Observation> before;
    detail::Evidence evidence{.level = after, .plan = plan};
    if (baseline) {
        evidence.baseline = &before.emplace(*baseline, testers, plan, executor, counter);
        evidence.changes = changes_between(*before, after, plan);
    }

    detail::Drafts drafts;
    for (const auto check :
         {detail::check_reach, detail::check_wins, detail::check_ends, detail::check_rules, detail::check_changes}) {
        check(evidence, drafts);
    }

    // All else follows from that.
    if (std::ranges::any_of(drafts, [](const detail::Draft& draft) {
            return draft.finding.kind == "over_at_once" && draft.finding.fails();
        })) {
        std::erase_if(drafts, [](const detail::Draft& draft) {
            return draft.finding.kind != "over_at_once" && draft.finding.kind != "edit";
        });
    }

    Playtest result{.seed = plan.seed,
                    .games = plan.games,
                    .confidence = detail::kConfidence,
                    .behaviours = vocabulary_of(level.arena).behaviours,
                    .statistics = level.arena.statistics,
                    .level = after.side(),
                    .changes = evidence.changes};
    if (before) result.baseline = before->side();
    for (std::size_t tester = 0; tester < testers.members.size(); ++tester) {
        result.team.push_back({testers.members[tester].name, after.player_of(tester)});
    }
    add_findings(result, std::move(drafts), evidence);
    std::ranges::for_each(accept(result.findings, plan.accepted), watcher.warn);
    std::ranges::stable_sort(result.findings, {}, [](const Finding& finding) {
        return std::tuple(finding.accepted, finding.severity, find_name(finding.kind, kFindingKinds));
    });
    return result;
}

}  // namespace troupe::playtest
