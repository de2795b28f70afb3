#include "playtest/run.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "arena/agent.hpp"
#include "arena/load.hpp"
#include "arena/proof.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "games/editors/drawing.hpp"
#include "playtest/detail/comparison.hpp"
#include "playtest/detail/draft.hpp"
#include "playtest/detail/players.hpp"
#include "playtest/paths.hpp"
#include "playtest/testers.hpp"

namespace troupe::playtest {
namespace {

using detail::GameId;
using detail::Observation;

constexpr std::size_t kFrameBytes = 6'000'000;  ///< of all the replays of a page together

std::vector<Change> changes_between(const Observation& before, const Observation& after,
                                    std::span<const Tester> testers, const Plan& plan) {
    std::vector<Change> changes;
    for (const Measure& measure : plan.measures) {
        const std::optional<std::size_t> want = find_name(measure.behaviour, names_of(after.game.behaviours));
        std::vector<std::size_t> asked;
        std::vector<detail::Paired> games;
        for (std::size_t tester = 0; tester < testers.size(); ++tester) {
            const Player& player = testers[tester].player;
            if (want && player.agent == AgentKind::planner && player.weights.at(*want) <= 0) continue;
            asked.push_back(tester);
            games.push_back({before.values_of(tester, measure.statistic), after.values_of(tester, measure.statistic)});
        }
        if (games.empty() || games.front().after.empty()) continue;
        for (Change& change : detail::compare(measure, games, plan.measures.size())) {
            if (change.tester) change.tester = asked[*change.tester];
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

Replay replay_of(const detail::Players& players, const Observation& seen, const detail::Exhibit& exhibit,
                 bool of_baseline, std::size_t most_bytes) {
    const GameId* const id = std::get_if<GameId>(&exhibit);
    const auto [player, recording] =
        id != nullptr ? detail::Recorded{seen.name_of(id->player), players.play(seen.game, *id).recording}
                      : std::get<detail::Recorded>(exhibit);
    Footage footage = film(seen.game, recording, most_bytes);
    std::string log = proof_text(seen.game, recording, footage.outcome == Outcome::win, footage.score);
    return {of_baseline, player, std::move(log), std::move(footage)};
}

/// Films each game that a finding or the solution shows, once.
void add_findings(Playtest& result, detail::Drafts drafts, const detail::Evidence& evidence,
                  const detail::Players& players, std::size_t frame_bytes, Executor& executor) {
    std::vector<std::pair<bool, detail::Exhibit>> shown;
    const auto place_of = [&](bool of_baseline,
                              const std::optional<detail::Exhibit>& exhibit) -> std::optional<std::size_t> {
        if (!exhibit) return std::nullopt;
        const std::size_t place = std::ranges::find(shown, std::pair(of_baseline, *exhibit)) - shown.begin();
        if (place == shown.size()) shown.emplace_back(of_baseline, *exhibit);
        return place;
    };
    for (detail::Draft& draft : drafts) {
        draft.finding.replay = place_of(false, draft.replay);
        draft.finding.baseline_replay = place_of(true, draft.baseline_replay);
        result.findings.push_back(std::move(draft.finding));
    }
    if (const Solution& solution = evidence.examined.solution; solution.verdict == solver::Verdict::winnable)
        result.solved->replay = place_of(false, detail::Recorded{"the solver", {solution.seed, solution.actions}});
    result.replays = executor.map(shown.size(), [&](std::size_t place) {
        const auto& [of_baseline, exhibit] = shown[place];
        return replay_of(players, of_baseline ? *evidence.baseline : evidence.level, exhibit, of_baseline,
                         frame_bytes / shown.size());
    });
}

std::optional<detail::KnownWin> quickest_win(const Observation& seen, const detail::Players& players) {
    const detail::GameNote* quickest = nullptr;
    for (const auto& games : seen.games) {
        for (const detail::GameNote& note : games) {
            if (note.won && (quickest == nullptr || note.ticks < quickest->ticks)) quickest = &note;
        }
    }
    if (quickest == nullptr) return std::nullopt;
    return detail::KnownWin{seen.name_of(quickest->id.player), players.play(seen.game, quickest->id).recording};
}

Solved solved_of(const detail::Examination& examined, const Observation& seen) {
    const Solution& solution = examined.solution;
    Solved solved{solution.verdict, solution.reason, 0, solution.is_shortest, solution.difficulty};
    if (solution.verdict == solver::Verdict::winnable) {
        solved.moves = solution.actions.size();
        solved.winner = examined.winner;
    }
    for (const detail::GameNote* note : seen.team_games()) {
        solved.wins += note->won ? 1 : 0;
        solved.deaths += note->died ? 1 : 0;
    }
    return solved;
}

detail::Drafts drafts_from(const detail::Evidence& evidence) {
    detail::Drafts drafts;
    for (const auto check : {detail::check_losses, detail::check_reach, detail::check_proofs, detail::check_wins,
                             detail::check_ends, detail::check_rules, detail::check_changes}) {
        check(evidence, drafts);
    }
    using enum FindingKind;
    const auto is_over = [](const detail::Draft& draft) {
        return draft.finding.kind == over_at_once && draft.finding.fails();
    };
    if (std::ranges::any_of(drafts, is_over)) {  // all else follows from that
        constexpr std::array kKept{edit, left_out, unwinnable, unproven, over_at_once};
        std::erase_if(drafts,
                      [&](const detail::Draft& draft) { return std::ranges::count(kKept, draft.finding.kind) == 0; });
    }
    return drafts;
}

/// What the levels of a campaign share.
struct Shared {
    std::span<const Tester> testers;
    const Plan& plan;
    std::size_t frame_bytes = 0;
    Executor executor;
    GameCounter counter;
};

Playtest playtest_of(const Versions<LoadedGame>& versions, std::optional<StoredProof> stored, Shared& shared) {
    const auto start = std::chrono::steady_clock::now();
    const auto& [level, baseline] = versions;
    auto& [testers, plan, frame_bytes, executor, counter] = shared;
    detail::Players players(testers, plan);
    const Observation after = players.observe(level, executor, counter);
    const bool has_proof = stored && stored->breakage.empty();
    detail::Examination examined = detail::examine(level, baseline ? &*baseline : nullptr, std::move(stored),
                                                   quickest_win(after, players), plan, executor);
    if (plan.proofs && !plan.sweep && !has_proof && examined.solution.repeats &&
        examined.solution.verdict == solver::Verdict::winnable)
        examined.backup = store_proof(*plan.proofs, level, {examined.solution.seed, examined.solution.actions});

    std::optional<Observation> before;
    detail::Evidence evidence{.level = after, .examined = examined, .plan = plan};
    if (baseline) {
        evidence.baseline = &before.emplace(players.observe(*baseline, executor, counter));
        evidence.changes = changes_between(*before, after, testers, plan);
    }
    Playtest result{.seed = plan.seed,
                    .games = plan.games,
                    .confidence = detail::kConfidence,
                    .behaviours = names_of(level.behaviours),
                    .statistics = level.statistics,
                    .team = {testers.begin(), testers.end()},
                    .level = after.side(),
                    .solved = solved_of(examined, after),
                    .changes = evidence.changes};
    if (before) result.baseline = before->side();
    add_findings(result, drafts_from(evidence), evidence, players, frame_bytes, executor);
    hide_paths(result);
    const Source& source = level.sources.level;
    const std::string file = source.drawing ? source.drawing->file.string() : source.name;
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored))
        result.level_file = path_in_project(file).value_or("");
    result.time_taken = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    return result;
}

void seat_guest(const Guest& guest, std::span<const Versions<LoadedGame>> levels, std::vector<Tester>& testers) {
    if (trimmed(guest.name).empty() || find_name(guest.name, names_of(testers)))
        throw InputError(fmt::format("the tester {} needs a name of its own", in_quotes(guest.name)));
    for (const auto& [level, baseline] : levels) {
        if (level.repeats() && (!baseline || baseline->repeats())) continue;
        throw InputError(fmt::format("{}: it does not repeat itself, so the games of {} could not be replayed",
                                     printable(level.sources.game.name), in_quotes(guest.name)));
    }
    const std::vector<double> no_wants(levels.front().level.behaviours.size());
    testers.push_back({guest.name, {.agent = AgentKind::policy, .iterations = 1, .weights = no_wants}, guest.policy});
}

}  // namespace

Campaign run_playtests(std::span<const Tester> testers, std::span<const Versions<LoadedGame>> levels, const Plan& plan,
                       const Means& means) {
    // All that can be refused is refused before anything is played.
    std::vector<std::optional<StoredProof>> stored;
    std::uint64_t sides = 0;
    for (const auto& [level, baseline] : levels) {
        stored.push_back(plan.proofs ? replay_proof(*plan.proofs, level) : std::nullopt);
        for (const std::string& name : plan.must_touch) static_cast<void>(types_named(level, name));
        sides += baseline ? 2 : 1;
    }

    Shared shared{testers,
                  plan,
                  kFrameBytes / levels.size(),
                  means.executor(),
                  {means.watcher, sides * testers.size() * plan.games}};
    Campaign campaign{.sweep = plan.sweep};
    for (std::size_t place = 0; place < levels.size(); ++place) {
        campaign.levels.push_back(
            {plan.sweep ? plan.sweep->name_at(place) : level_name(levels[place].level.sources.level),
             playtest_of(levels[place], std::move(stored[place]), shared)});
    }
    if (!plan.sweep) check_order(campaign);
    std::ranges::for_each(accept(campaign, plan.accepted), means.watcher.warn);
    for (auto& [name, playtest] : campaign.levels) {
        std::ranges::stable_sort(playtest.findings, {}, [](const Finding& finding) {
            return std::tuple(finding.accepted, finding.severity, finding.kind);
        });
    }
    return campaign;
}

Campaign run_playtests(const Commission& commission, const Means& means) {
    std::vector<GameSources> sides;
    for (const auto& [level, baseline] : commission.levels) {
        sides.push_back(level);
        if (baseline) sides.push_back(*baseline);
    }
    Purpose purpose{commission.categories};
    // Each value of a sweep is a game of its own, and would be compiled for its one level.
    const std::uint64_t games = (commission.plan.sweep ? 1 : sides.size()) * commission.plan.games;
    for (const Tester& tester : commission.testers)
        purpose.effort += AgentConfig{tester.player.agent, tester.player.iterations}.effort(games);

    std::string last;
    Means loading = means;  // or each value would name the same engine
    loading.watcher.note = [&](const std::string& note) {
        if (std::exchange(last, note) != note) means.watcher.note(note);
    };
    std::vector<LoadedGame> loaded = load_games(sides, commission.plan.sweep ? loading : means, purpose);
    std::vector<Versions<LoadedGame>> levels;
    for (auto next = loaded.begin(); const auto& [level, baseline] : commission.levels) {
        levels.push_back({std::move(*next++)});
        if (baseline) levels.back().baseline = std::move(*next++);
    }
    const LoadedGame& first = levels.front().level;
    std::vector<Tester> testers =
        commission.has_stock_testers ? stock_testers(names_of(first.behaviours), first.thrift) : commission.testers;
    for (const Guest& guest : commission.guests) seat_guest(guest, levels, testers);
    return run_playtests(testers, levels, commission.plan, means);
}

}  // namespace troupe::playtest
