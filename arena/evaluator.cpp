#include "arena/evaluator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "arena/agent_desk.hpp"
#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe {
namespace {

Result checked_result(const LoadedGame& level, Episode episode, double cpu_seconds, const Job& job,
                      std::uint64_t game) {
    if (episode.mishap.fatal) throw InputError(episode.mishap.message);
    for (std::size_t i = 0; i < episode.statistics.size(); ++i) {
        if (std::isfinite(episode.statistics[i])) continue;
        throw InputError(fmt::format("game {} of candidate {} ended with {} = {}, which is not a finite number", game,
                                     job.candidate, level.statistics.at(i), episode.statistics[i]));
    }
    return {
        .statistics = std::move(episode.statistics),
        .visits = episode.visits,
        .recording = job.record ? Recording{episode.game_seed, std::move(episode.actions)} : Recording{},
        .warning = std::move(episode.mishap.message),
        .cost = {.iterations = episode.effort.iterations, .steps = episode.effort.steps, .cpu_seconds = cpu_seconds},
    };
}

}  // namespace

Result play_game(const LoadedGame& level, const Player& player, const Job& job, std::uint64_t game) {
    const double start = thread_cpu_seconds();
    Episode episode = level.play(player, job.seed_of(game));
    return checked_result(level, std::move(episode), thread_cpu_seconds() - start, job, game);
}

AgentEvaluator::AgentEvaluator(std::span<const LoadedGame> levels, AgentConfig agent,
                               const std::vector<std::string>& genes)
    : levels_(levels), breed_(agent, genes, names_of(levels[0].behaviours)) {
    for (const LoadedGame& level : levels) {
        first_tiles_.push_back(first_tiles_.back() + static_cast<std::size_t>(level.info.width) * level.info.height);
    }
}

std::vector<Sparse<double>> AgentEvaluator::heat_maps(const Tally& tally) const {
    std::vector<Sparse<double>> maps(levels_.size());
    const std::span<const Visits::Entry> visits = tally.visits().entries();
    auto next = visits.begin();
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        const std::uint64_t games = (tally.games() + levels_.size() - 1 - level) / levels_.size();
        for (; next != visits.end() && next->place < first_tiles_[level + 1]; ++next) {
            maps[level].pad_to(next->place - first_tiles_[level]);
            maps[level].push_back(static_cast<double>(next->value) / static_cast<double>(games));
        }
        maps[level].pad_to(first_tiles_[level + 1] - first_tiles_[level]);
    }
    return maps;
}

Result AgentEvaluator::evaluate(const Job& job, std::uint64_t game) const {
    const std::size_t level = game % levels_.size();
    return placed(play_game(levels_[level], player_of(job), job, game), level);
}

std::unique_ptr<Desk> AgentEvaluator::open_desk() const { return std::make_unique<AgentDesk>(*this); }

Result AgentEvaluator::result_of(Episode episode, double cpu_seconds, const Job& job, std::uint64_t game) const {
    const std::size_t level = game % levels_.size();
    return placed(checked_result(levels_[level], std::move(episode), cpu_seconds, job, game), level);
}

Result AgentEvaluator::placed(Result result, std::size_t level) const {
    result.visits.shift(first_tiles_[level]);
    result.visits.pad_to(first_tiles_.back());
    return result;
}

}  // namespace troupe
