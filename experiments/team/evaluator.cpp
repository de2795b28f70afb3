#include "experiments/team/evaluator.hpp"

#include <cmath>
#include <ctime>
#include <utility>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe {
namespace {

/// Unlike the wall clock, it does not run while the thread waits for a core.
double thread_cpu_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

}  // namespace

Vocabulary vocabulary_of(const Arena& arena) {
    Vocabulary vocabulary{.statistics = arena.statistics};
    for (const BehaviourInfo& behaviour : arena.behaviours) vocabulary.behaviours.push_back(behaviour.name);
    return vocabulary;
}

std::size_t place_of(std::string_view kind, std::string_view name, const std::vector<std::string>& known) {
    const std::optional<std::size_t> place = find_name(name, known);
    if (!place) throw InputError(unknown_name(kind, name, known));
    return *place;
}

TeamEvaluator::TeamEvaluator(const Arena& arena, AgentConfig agent, const std::vector<std::string>& enabled)
    : arena_(arena), agent_(agent) {
    const std::vector<std::string> known = vocabulary_of(arena).behaviours;
    for (const std::string& name : enabled) members_.push_back(place_of("behaviour", name, known));
}

Result TeamEvaluator::evaluate(const Job& job, std::uint64_t game) const {
    Player player{.agent = agent_.type, .iterations = agent_.iterations};
    player.weights.resize(arena_.behaviours.size());
    for (std::size_t gene = 0; gene < members_.size(); ++gene) player.weights[members_[gene]] = job.genome.at(gene);

    const double start = thread_cpu_seconds();
    Episode episode = arena_.play(player, job.seed_of(game));
    const double cpu_seconds = thread_cpu_seconds() - start;

    if (episode.mishap.fatal) throw InputError(episode.mishap.message);
    for (std::size_t i = 0; i < episode.statistics.size(); ++i) {
        if (std::isfinite(episode.statistics[i])) continue;
        throw InputError(fmt::format("game {} of candidate {} ended with {} = {}, which is not a finite number", game,
                                     job.candidate, arena_.statistics.at(i), episode.statistics[i]));
    }
    return {
        .statistics = std::move(episode.statistics),
        .visits = std::move(episode.visits),
        .recording = job.record ? Recording{episode.game_seed, std::move(episode.actions)} : Recording{},
        .warning = std::move(episode.mishap.message),
        .cost = {.iterations = episode.effort.iterations, .steps = episode.effort.steps, .cpu_seconds = cpu_seconds},
    };
}

}  // namespace troupe
